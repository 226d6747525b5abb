// The winning candidate of a search and its distances, in recordings of several styles.
#include "recorded.h"
#include "support.h"

#include "debugger/search/candidate.h"
#include "debugger/search/distances.h"

static Winner winner;
static Run *run;
static CandidateFinding finding;

static void begin(const char *id, const char *input) {
    run = play(read_slashed(id, input));
    run_seek(run, run->last_step);
    winner = (Winner){0};
    judging_of(run->problem)->winner(run->input, run->state, &winner);
    emit_begin();
    emit_line(1);
}

static CandidateOutcome outcome(bool has_finished) {
    find_candidate(recorded(), &winner, run->state, has_finished, &finding);
    return finding.outcome;
}

// Only the first of these shuts the viruses in.
static const char LAB[] = "3 4/2 2 2 1/0 0 0 0/0 0 0 0";
static const Cell WALLS[][3] = {{{1, 0}, {1, 1}, {1, 2}},
                                {{1, 0}, {1, 1}, {2, 3}},
                                {{1, 1}, {2, 1}, {2, 2}},
                                {{1, 3}, {2, 0}, {2, 2}}};

// In a large array with a border and swapped axes, where a new wall is a 3.
static void build_walls(int grid, const Cell *walls) {
    for (int wall = 0; wall < 6; wall++) {
        emit_line(wall < 3 ? 2 : 3);
        emit_set(row_of_grid(grid, walls[wall % 3].col + 1), walls[wall % 3].row + 1,
                 integer_value(wall < 3 ? 3 : 0));
    }
}

static void walls_are_found_on_a_copy_of_the_board(void **state) {
    (void)state;
    begin("14502", LAB);
    int grid = emit_grid(10, 10, integer_value(0));
    emit_field(GLOBALS, "lab", object_value(grid));
    for (int col = 0; col < 4; col++) {
        emit_set(row_of_grid(grid, col + 1), 1, integer_value(col < 3 ? 2 : 1));
    }
    assert_int_equal(outcome(true), CANDIDATE_UNSURE);
    build_walls(grid, WALLS[1]);
    build_walls(grid, WALLS[2]);
    assert_int_equal(outcome(true), CANDIDATE_NEVER);
    assert_string_equal(recording_text(recorded(), finding.variable).data, "lab");
    assert_int_equal(outcome(false), CANDIDATE_UNSURE);
    build_walls(grid, WALLS[0]);
    assert_int_equal(outcome(true), CANDIDATE_TRIED);
    assert_int_equal(finding.moments[0], 1 + 6 + 6 + 3);
}

static void walls_among_stale_ones_may_have_been_tried(void **state) {
    (void)state;
    begin("14502", LAB);
    int grid = emit_grid(3, 4, integer_value(0));
    emit_field(GLOBALS, "lab", object_value(grid));
    for (int col = 0; col < 4; col++) {
        emit_set(row_of_grid(grid, 0), col, integer_value(col < 3 ? 2 : 1));
    }
    for (int choice = 1; choice >= 0; choice--) {
        for (const Cell *wall = WALLS[choice]; wall < WALLS[choice] + 3; wall++) {
            emit_line(2);
            emit_set(row_of_grid(grid, wall->row), wall->col, integer_value(1));
        }
        assert_int_equal(outcome(true), choice == 1 ? CANDIDATE_NEVER : CANDIDATE_UNSURE);
    }
}

static void list_walls(const Cell *walls) {
    int list = emit_new(OBJECT_LIST, 0, integer_value(0));
    for (int wall = 0; wall < 3; wall++) {
        emit_insert(list, 0, object_value(emit_pair(walls[wall].row + 1, walls[wall].col + 1)));
    }
    emit_field(GLOBALS, "picked", object_value(list));
    emit_line(2);
}

static void never_needs_a_whole_recording_and_other_candidates(void **state) {
    (void)state;
    begin("14502", LAB);
    list_walls(WALLS[1]);
    assert_int_equal(outcome(true), CANDIDATE_UNSURE);
    list_walls(WALLS[3]);
    assert_int_equal(outcome(true), CANDIDATE_NEVER);
    emit_word(EVENT_FULL);
    assert_int_equal(outcome(true), CANDIDATE_UNSURE);

    begin("14502", LAB);
    list_walls(WALLS[3]);
    list_walls(WALLS[0]);
    assert_int_equal(outcome(true), CANDIDATE_TRIED);
}

static void hold_board(const int *tiles) {
    int list = emit_new(OBJECT_LIST, 4, integer_value(0));
    for (int place = 0; place < 4; place++) {
        emit_set(list, place, integer_value(tiles[place]));
    }
    emit_field(GLOBALS, "board", object_value(list));
    emit_line(2);
}

static void a_turned_board_counts_as_reached(void **state) {
    (void)state;
    begin("12100", "2/2 2/4 0");
    assert_int_equal(winner.stage_count, 3);
    hold_board((int[]){2, 2, 4, 0});
    hold_board((int[]){2, 0, 4, 2});
    hold_board((int[]){0, 0, 4, 4});
    assert_int_equal(outcome(true), CANDIDATE_NEVER);
    assert_int_equal(finding.reached, 2);
    hold_board((int[]){0, 0, 0, 8});
    assert_int_equal(outcome(true), CANDIDATE_TRIED);
}

static const char LADDERS[] = "1 1/20 80/90 50";

// The right search, from 1, but for one square. It stops after so many moves.
static bool has_wrong_distance(int square, int held, int most_moves, WrongDistance *found) {
    begin("16928", LADDERS);
    int list = emit_new(OBJECT_LIST, 101, integer_value(0));
    emit_field(GLOBALS, "dist", object_value(list));
    for (int cell = 1; cell <= 100; cell++) {
        int moves = winner.distances[cell].moves;
        emit_line(cell == square ? 7 : 2);
        if (within(moves, RANGE(0, most_moves))) {
            emit_set(list, cell, integer_value(cell == square ? held : moves + 1));
        }
    }
    return find_wrong_distance(recorded(), &winner, found);
}

static void the_first_wrong_distance_has_its_step_and_line(void **state) {
    (void)state;
    WrongDistance found;
    assert_false(has_wrong_distance(0, 0, 99, &found));
    assert_false(has_wrong_distance(0, 0, 3, &found));
    assert_false(has_wrong_distance(13, 0, 3, &found));
    assert_true(has_wrong_distance(13, 0, 4, &found));
    assert_false(found.is_set);
    assert_true(has_wrong_distance(9, 4, 99, &found));
    assert_int_equal(found.index, 9);
    assert_int_equal(found.held, 4);
    assert_int_equal(found.right, 3);
    assert_int_equal(line_of_moment(recorded(), found.moment), 7);
    // The search takes 1, 2 and 3 from its queue, and a six from 3 is the first to reach 9.
    assert_int_equal(winner.distances[found.square].step, 3);
}

static void an_array_of_earlier_squares_holds_no_distances(void **state) {
    (void)state;
    begin("16928", LADDERS);
    int list = emit_new(OBJECT_LIST, 101, integer_value(0));
    emit_field(GLOBALS, "previous", object_value(list));
    for (int cell = 2; cell <= 100; cell++) {
        emit_set(list, cell, integer_value(larger(1, cell - 6)));
    }
    assert_false(find_wrong_distance(recorded(), &winner, &(WrongDistance){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_are_found_on_a_copy_of_the_board),
        cmocka_unit_test(walls_among_stale_ones_may_have_been_tried),
        cmocka_unit_test(never_needs_a_whole_recording_and_other_candidates),
        cmocka_unit_test(a_turned_board_counts_as_reached),
        cmocka_unit_test(the_first_wrong_distance_has_its_step_and_line),
        cmocka_unit_test(an_array_of_earlier_squares_holds_no_distances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

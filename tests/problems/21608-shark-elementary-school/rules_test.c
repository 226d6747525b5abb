// The keys, the scores, the notes, the edits, and what tiny inputs bring into play.
#include "changes.h"
#include "problems/21608-shark-elementary-school/classroom.h"
#include "rules_meet.h"

#define ID "21608"

// The lines after the first two.
#define REST "/5 2 7 8 9/8 1 4 6 7/1 3 4 6 7/3 1 2 5 8/9 2 3 7 8/6 1 2 4 5/4 5 6 7 8"
#define ROOM "3/2 1 6 8 9/7 1 2 4 5" REST

enum { STEPS_OF_A_TURN = 3 };

static void assert_choice(const char *text, int turn, const char *event, int row, int col) {
    Run *run = play(read_slashed(ID, text));
    run_seek(run, STEPS_OF_A_TURN * turn - 1);
    assert_string_equal(classroom_narrate(run->input, run->state).id, event);
    assert_int_equal(run->state->seats[turn - 1].row + 1, row);
    assert_int_equal(run->state->seats[turn - 1].col + 1, col);
}

static void each_key_decides_only_where_those_before_it_tie(void **state) {
    (void)state;
    assert_choice(ROOM, 1, "chose_free", 2, 2);
    assert_choice(ROOM, 2, "chose_topmost", 1, 2);
    assert_choice(ROOM, 3, "chose_leftmost", 2, 1);
    // One liked neighbour and no free one beats none and three.
    assert_choice(ROOM, 5, "chose_liked", 1, 1);
    assert_choice(ROOM, 9, "chose_last", 3, 3);
    assert_ends(ID, ROOM, "26\n", "scored");
}

static void a_seat_with_both_counts_at_0_is_taken(void **state) {
    (void)state;
    assert_choice("3/4 3 5 6 8/3 4 6 7 8/1 3 4 6 7/9 1 2 4 8/8 3 5 6 7/5 4 6 7 8/6 2 4 7 8/"
                  "2 3 5 8 9/7 1 3 5 8",
                  7, "chose_topmost", 1, 3);
}

// The first pupil's four neighbours are worth 1000 in place of 1.
static void friends_who_come_later_count(void **state) {
    (void)state;
    assert_ends(ID, "3/2 3 5 7 9/7 1 2 4 5" REST, "1025\n", "scored");
}

static void repeated_numbers_are_warned_of(void **state) {
    (void)state;
    assert_string_equal(note_summary(read_slashed(ID, "3/2 1 6 8 9/2 1 3 4 5" REST)),
                        "3:1 pupil_repeated");
    assert_string_equal(note_summary(read_slashed(ID, "3/2 1 6 8 6/7 1 7 4 5" REST)),
                        "2:1 number_repeated, 3:1 number_repeated");
}

static void pupils_are_dragged_in_the_queue_or_on_their_seats(void **state) {
    (void)state;
    static const Change changes[] = {
        {ROOM, 0, "like", {1, 2, 101}, NORTH, "3/2 6 8 9 7/7 1 2 4 5" REST, 0},
        {ROOM, 6, "like", {2, 2, 102}, NORTH, "3/2 1 6 8 9/7 1 4 5 2" REST, 6},
        {ROOM, 6, "swap", {1, 2, 202}, NORTH, "3/7 1 2 4 5/2 1 6 8 9" REST, 6},
        {ROOM, 6, "swap", {1, 2, 303}, NORTH, "seat_is_free", 0},
        {ROOM, 0, "like", {1, 1, 101}, NORTH, "impossible", 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

enum { KEYS = 4, BOTH_ZERO = KEYS, HIGH_SCORE, NO_SCORE, RULE_COUNT };

static void note_rules(const Run *run, bool *plays) {
    const Input *input = run->input;
    const State *state = run->state;
    static const char *const keys[KEYS] = {"chose_liked", "chose_free", "chose_topmost",
                                           "chose_leftmost"};
    for (int key = 0; key < KEYS; key++) {
        if (strcmp(classroom_narrate(input, state).id, keys[key]) == 0) {
            Cell seat = state->seats[state->seated];
            plays[key] = true;
            plays[BOTH_ZERO] |= BOARD_AT(&state->liked, seat) + BOARD_AT(&state->free, seat) == 0;
        }
    }
    for (int turn = 0; turn < state->scored; turn++) {
        plays[HIGH_SCORE] |= classroom_points(state->liked_sides[turn]) == 1000;
        plays[NO_SCORE] |= state->liked_sides[turn] == 0;
    }
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    assert_rules_meet(ID, RULE_COUNT, 2, note_rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_decides_only_where_those_before_it_tie),
        cmocka_unit_test(a_seat_with_both_counts_at_0_is_taken),
        cmocka_unit_test(friends_who_come_later_count),
        cmocka_unit_test(repeated_numbers_are_warned_of),
        cmocka_unit_test(pupils_are_dragged_in_the_queue_or_on_their_seats),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

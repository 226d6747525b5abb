// The traps of the rules, the limit on days, the edits, and what tiny inputs bring into play.
#include "changes.h"
#include "engine/writing.h"
#include "problems/16234-population-movement/population.h"
#include "rules_meet.h"

#define ID "16234"

static void assert_people_at_the_end(const char *text, const char *expected) {
    static Text rows;
    const Board *people = &play(read_slashed(ID, text))->state->people;
    text_clear(&rows);
    for (int row = 0; row < people->rows; row++) {
        text_add_line(&rows, people->at[row], people->cols);
    }
    assert_string_equal(slashed(rows.data), expected);
}

static void both_ends_of_the_range_open_a_border(void **state) {
    (void)state;
    assert_ends(ID, "2 3 5/10 13/90 90", "1\n", "stopped");
    assert_ends(ID, "2 3 5/15 10/90 90", "1\n", "stopped");
    assert_ends(ID, "2 3 5/10 12/90 96", "0\n", "stopped");
    assert_ends(ID, "1 1 100/50", "0\n", "stopped");
}

static void each_union_takes_its_own_average_rounded_down(void **state) {
    (void)state;
    assert_people_at_the_end("2 1 3/0 3/50 51", "1 1/50 50");
    assert_ends(ID, "2 1 3/0 3/50 51", "1\n", "stopped");
    assert_people_at_the_end("2 10 15/10 20/45 35", "27 27/27 27");
}

static void an_average_opens_a_border_only_the_next_day(void **state) {
    (void)state;
    assert_people_at_the_end("2 10 20/10 25/36 90", "26 17/26 90");
    assert_ends(ID, "2 10 20/10 25/36 90", "2\n", "stopped");
}

// A second front starts at the far end when the first arrives, and goes all the way back.
static void a_run_of_over_2000_days_is_warned_of(void **state) {
    (void)state;
    static Input input;
    static Text text;
    const Problem *problem = problem_with_id(ID);
    Random random = random_from_seed(1);
    population_fill_corridor(&input, BOARD_MAX_SIDE, &random);
    assert_int_equal(population_count_days(&input), 1274);
    input.people.at[49][49] = input.people.at[0][0] - 1;
    problem_write(problem, &input, &text);
    assert_string_equal(note_summary(read_slice(problem, text_slice(&text))), "1:1 too_many_days");
}

static void populations_are_added_to_and_typed(void **state) {
    (void)state;
    static const Change changes[] = {
        {"2 1 3/5 0/0 95", 2, "add", {1, 1, 10}, NORTH, "2 1 3/15 0/0 95", 0},
        {"2 1 3/5 0/0 95", 0, "add", {2, 2, 10}, NORTH, "2 1 3/5 0/0 0", 0},
        {"2 1 3/5 0/0 95", 0, "digit", {1, 1, 7}, NORTH, "2 1 3/57 0/0 95", 0},
        {"2 1 3/5 0/0 95", 0, "resize", {1, 1}, NORTH, "1 1 3/5", 0},
        {"2 1 3/5 0/0 95", 0, "add", {3, 1, 1}, NORTH, "impossible", 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

enum { AT_LEAST, AT_MOST, DETOUR, SEVERAL, REMAINDER, SECOND_DAY, RULE_COUNT };

static void note_rules(const Run *run, bool *plays) {
    const Input *input = run->input;
    const State *state = run->state;
    const Board *people = &state->people;
    plays[DETOUR] |= strcmp(population_narrate(input, state).id, "united_by_detour") == 0;
    plays[SEVERAL] |= state->union_count > 1;
    plays[SECOND_DAY] |= state->days > 1;
    plays[REMAINDER] |= state->union_count > 0 && state->unions[0].total % state->unions[0].size;
    FOR_EACH_CELL(cell, people) {
        int gap =
            cell.col > 0 ? abs(BOARD_AT(people, cell) - people->at[cell.row][cell.col - 1]) : 0;
        plays[AT_LEAST] |= gap == input->gaps.min;
        plays[AT_MOST] |= gap == input->gaps.max;
    }
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    assert_rules_meet(ID, RULE_COUNT, 2, note_rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_ends_of_the_range_open_a_border),
        cmocka_unit_test(each_union_takes_its_own_average_rounded_down),
        cmocka_unit_test(an_average_opens_a_border_only_the_next_day),
        cmocka_unit_test(a_run_of_over_2000_days_is_warned_of),
        cmocka_unit_test(populations_are_added_to_and_typed),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

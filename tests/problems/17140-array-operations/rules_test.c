// The rewriting of a line, the choice of operation, the limits, the edits, and what tiny inputs
// bring into play.
#include "changes.h"
#include "problems/17140-array-operations/recount.h"
#include "rules_meet.h"

#define ID "17140"
#define START "/5 5 2/3 3 3/7 4 4"

static void assert_array_at_the_end(const char *text, const char *expected) {
    static Text rows;
    const Array *array = &play(read_slashed(ID, text))->state->array;
    text_clear(&rows);
    for (int row = 0; row < array->sides.row; row++) {
        for (int col = 0; col < array->sides.col; col++) {
            text_add_int(&rows, array->at[row][col]);
            text_add_char(&rows, col + 1 < array->sides.col ? ' ' : '\n');
        }
    }
    assert_string_equal(slashed(rows.data), expected);
}

static void lines_are_ordered_by_count_then_value_without_their_zeros(void **state) {
    (void)state;
    assert_array_at_the_end("1 1 2" START, "2 1 5 2/3 3 0 0/7 1 4 2");
    assert_array_at_the_end("3 3 5" START, "2 3 4 2/1 1 1 2/3 1 5 0/1 2 1 0/7 0 0 0/1 0 0 0");
}

static void the_array_can_shrink_and_keeps_no_old_numbers(void **state) {
    (void)state;
    assert_array_at_the_end("1 2 3/5 5 5/8 8 8/2 2 100", "5 3 0 0/8 3 0 0/100 1 2 2");
    assert_array_at_the_end("1 2 3/5 5 5/8 8 8/2 2 2", "5 3/8 3/2 3");
    assert_array_at_the_end("1 4 1/5 5 5/8 8 8/2 2 2", "3 1 5 1/3 1 8 1/2 1 3 1");
}

static void the_checks_run_from_time_0_to_time_100(void **state) {
    (void)state;
    assert_ends(ID, "3 1 7" START, "0\n", "found");
    assert_ends(ID, "3 21 12/8 2 9/9 7 7/9 9 9", "100\n", "found");
    assert_ends(ID, "3 13 11/8 2 9/9 7 7/9 9 9", "-1\n", "gave_up");
    assert_ends(ID, "100 100 1" START, "-1\n", "gave_up");
}

// No input is known to get this far, so the test sets up the array: one row of 1 to 60.
static void a_line_is_cut_at_100_numbers(void **state) {
    (void)state;
    static State wide = {RECOUNT_MISSED, .array.sides = {60, 60}};
    for (uint8_t col = 0; col < 60; col++) {
        wide.array.at[0][col] = (uint8_t)(60 - col);
    }
    recount_step(&(Input){0}, &wide);
    assert_int_equal(wide.next.sides.col, 100);
    assert_int_equal(wide.next.at[0][98], 50);
    assert_int_equal(wide.next.at[1][0], 0);
}

static void numbers_and_the_target_are_set_on_the_board(void **state) {
    (void)state;
    static const Change changes[] = {
        {"3 3 5" START, 0, "add", {1, 3}, NORTH, "3 3 5/5 5 3/3 3 3/7 4 4", 0},
        {"3 3 5" START, 0, "erase", {1, 3}, NORTH, "3 3 5/5 5 1/3 3 3/7 4 4", 0},
        {"3 3 5" START, 5, "add", {1, 4}, NORTH, "not_in_the_input", 0},
        {"3 3 5" START, 0, "target", {6, 2}, NORTH, "6 2 5" START, 0},
        {"3 3 5" START, 5, "wait", {3, 4}, NORTH, "3 4 2" START, EDIT_LAST_STEP},
        {"3 3 5" START, 5, "wait", {2, 4}, NORTH, "no_number", 0},
    };
    assert_changes(ID, changes, COUNT_OF(changes));
}

enum { SQUARE, COLUMNS, TIE, BY_COUNT, OUTSIDE, SHRINKS, REPEATS, INNER_ZERO, RULE_COUNT };

static void note_rules(const Run *run, bool *plays) {
    const Input *input = run->input;
    const State *state = run->state;
    static const char *const events[] = {"chose_square", "chose_columns", "sorted_by_value",
                                         "sorted_by_count", "outside"};
    for (int rule = 0; rule < COUNT_OF(events); rule++) {
        plays[rule] |= strcmp(recount_narrate(input, state).id, events[rule]) == 0;
    }
    if (state->phase != RECOUNT_CHOSE) {
        return;
    }
    Cell shape = recount_shape(&state->array, state->axis);
    plays[SHRINKS] |= recount_shape(&state->next, state->axis).col < shape.col;
    plays[REPEATS] |= recount_axis_of(&state->next) == state->axis;
    for (int line = 0; line < shape.row; line++) {
        for (int place = 1; place < shape.col; place++) {
            plays[INNER_ZERO] |=
                recount_at(&state->array, recount_cell(state->axis, line, place - 1)) == 0 &&
                recount_at(&state->array, recount_cell(state->axis, line, place)) > 0;
        }
    }
}

static void tiny_inputs_bring_each_pair_of_rules_into_play(void **state) {
    (void)state;
    assert_rules_meet(ID, RULE_COUNT, 2, note_rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_ordered_by_count_then_value_without_their_zeros),
        cmocka_unit_test(the_array_can_shrink_and_keeps_no_old_numbers),
        cmocka_unit_test(the_checks_run_from_time_0_to_time_100),
        cmocka_unit_test(a_line_is_cut_at_100_numbers),
        cmocka_unit_test(numbers_and_the_target_are_set_on_the_board),
        cmocka_unit_test(tiny_inputs_bring_each_pair_of_rules_into_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "cube.h"

#include <string.h>

static const Binding BINDINGS[] = {
    {BIND("test_count", test_count)},
    {BIND_ITEMS("move_count", tests, move_count)},
    {BIND_NESTED("move", tests, moves), .fault = "not_a_move"},
    {0},
};

// A test has one step before its moves, and one after them.
static int first_step_of(const Input *input, int test) {
    return test == 0 ? 0 : first_step_of(input, test - 1) + input->tests[test - 1].move_count + 2;
}

// "add" and "add_test" take a face and 1 or -1, and put that move after the present one or in a
// new test. "remove" takes the present move out, and with a test's only move the test.
static EditResult edit_moves(Input *input, const State *state, const Edit *edit) {
    CubeTest *test = &input->tests[state->test];
    size_t later_tests = (size_t)(input->test_count - state->test - 1) * sizeof *test;
    int start = first_step_of(input, state->test);
    int done = state->moves_done;
    bool is_move = within(edit->values[0], RANGE(0, CUBE_FACES - 1));
    uint8_t move = (uint8_t)(is_move ? 2 * edit->values[0] + (edit->values[1] < 0) : 0);
    if (edit_is(edit, "add") && is_move) {
        if (test->move_count == CUBE_MAX_MOVES) {
            return edit_refused(MESSAGE("move_limit", NUMBER("max", CUBE_MAX_MOVES)));
        }
        memmove(&test->moves[done + 1], &test->moves[done], (size_t)(test->move_count++ - done));
        test->moves[done] = move;
        return edit_made(start + done + 1);
    }
    if (edit_is(edit, "add_test") && is_move) {
        if (input->test_count == CUBE_MAX_TESTS) {
            return edit_refused(MESSAGE("test_limit", NUMBER("max", CUBE_MAX_TESTS)));
        }
        input->tests[input->test_count++] = (CubeTest){1, {move}};
        return edit_made(first_step_of(input, input->test_count - 1) + 1);
    }
    if (!edit_is(edit, "remove")) {
        return edit_by_format(input, edit);
    }
    if (test->move_count > 1) {
        done = larger(done, 1);
        memmove(&test->moves[done - 1], &test->moves[done], (size_t)(test->move_count-- - done));
        return edit_made(start + done - 1);
    }
    memmove(test, test + 1, later_tests);
    return --input->test_count > 0 ? edit_made(start) : edit_refused(PLAIN_MESSAGE("last_move"));
}

// A strip's order shows only once it has mixed colours, and moves about one axis never mix them.
// So most moves change the axis.
static void generate(Input *input, Sizing sizing, Random *random) {
    input->test_count = pick_dimension(sizing, random, (Dimension){1, 2, 2, 3, CUBE_MAX_TESTS});
    for (CubeTest *test = input->tests; test < input->tests + input->test_count; test++) {
        test->move_count = pick_dimension(sizing, random, (Dimension){1, 8, 8, 14, CUBE_MAX_MOVES});
        for (int index = 0, axis = random_between(random, 0, 2); index < test->move_count;
             index++) {
            axis = random_chance(random, 85) ? (axis + random_between(random, 1, 2)) % 3 : axis;
            test->moves[index] = (uint8_t)(4 * axis + random_between(random, 0, 3));
        }
    }
}

DEFINE_PROBLEM(cube, .bindings = BINDINGS, .answer_letters = CUBE_COLORS, .edit = edit_moves,
               .generate = generate, .view_setup = cube_view_setup, .mark = cube_mark);

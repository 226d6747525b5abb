// Playing and comparing a made-up problem, whose state and answer are larger than any real one's.
#include "judge/compare.h"
#include "support.h"

enum { STEPS = 20000, LARGE = 3 << 20, SHOWN = 40000 };

struct Input {
    int slip; // the step at which the mistake is made
};

struct State {
    int step;
    uint8_t cells[LARGE]; // each step marks one more, from the last one down
};

static void start(const Input *input, State *state) {
    (void)input;
    state->cells[0] = 1;
}

static bool step(const Input *input, State *state) {
    (void)input;
    if (state->step == STEPS) {
        return false;
    }
    state->cells[LARGE - ++state->step] = 1;
    return true;
}

static bool slipping_step(const Input *input, State *state, MistakeState *mistake) {
    (void)mistake;
    bool has_stepped = step(input, state);
    if (state->step == input->slip) {
        state->cells[LARGE - 1] = 2;
    }
    return has_stepped;
}

// The cell that the mistake changes comes last, here and in the view.
static void answer(const Input *input, const State *state, Text *out) {
    (void)input;
    for (int index = LARGE - SHOWN; index < LARGE; index++) {
        TEXT_ADD_LINE(out, state->cells[index]);
    }
}

static void view_state(const Input *input, const State *state, View *view) {
    (void)input;
    SHOW(view, AS_SEQUENCE("cells", state->cells + LARGE - SHOWN, SHOWN));
}

static ParsedFormat parsed;
static const Problem PROBLEM = {
    "0",           "none",         "slip:0..99999", &parsed,          sizeof(Input),
    sizeof(State), .start = start, .step = step,    .answer = answer, .view_state = view_state};
static Run run;

static void a_long_answer_is_kept_whole(void **state) {
    (void)state;
    run_open(&run, &PROBLEM, &(Input){0});
    assert_int_equal(run.answer.length, 2 * SHOWN);
    assert_int_equal(strspn(run.answer.data, "0\n"), 2 * (SHOWN - STEPS));
    assert_string_equal(run.answer.data + 2 * SHOWN - 4, "1\n1\n");
}

static void a_large_state_is_restored_whole_from_few_checkpoints(void **state) {
    (void)state;
    const Input input = {0};
    run_open(&run, &PROBLEM, &input);
    assert_in_range(run.checkpoints.capacity, 2 * LARGE, 16 << 20);
    static const int steps[] = {STEPS - 1, 0, 16385, 16384, 16383, 1, 8192, 8191, STEPS};
    for (int index = 0; index < COUNT_OF(steps); index++) {
        run_seek(&run, steps[index]);
        assert_int_equal(run.state->step, steps[index]);
        int marked = 0;
        for (int cell = LARGE - SHOWN; cell < LARGE; cell++) {
            marked += run.state->cells[cell];
        }
        assert_int_equal(marked, steps[index]);
    }
}

static void a_difference_at_the_far_end_of_a_large_state_is_found(void **state) {
    (void)state;
    static const Mistake mistake = {"slip", .step = slipping_step};
    static const int wrong_steps[] = {1, 12345, STEPS, -1};
    static Comparison comparison;
    for (int index = 0; index < COUNT_OF(wrong_steps); index++) {
        const Input input = {wrong_steps[index]};
        run_open(&run, &PROBLEM, &input);
        compare_open(&comparison, &run, &mistake, 0);
        assert_int_equal(comparison.differing_step, wrong_steps[index]);
        assert_int_equal(strcmp(comparison.mistaken.answer.data, run.answer.data) == 0,
                         wrong_steps[index] < 0);
    }
}

static void ask_for_its_judge(const void *problem) {
    judging_of(problem);
}

static void a_problem_that_is_not_listed_gets_no_judge(void **state) {
    (void)state;
    assert_is_fatal(ask_for_its_judge, &PROBLEM, "no judge is listed for the problem: 0");
    for (int index = 0; index < all_problems().count; index++) {
        const Problem *problem = all_problems().list[index];
        assert_ptr_equal(judging_of(problem)->problem, problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_answer_is_kept_whole),
        cmocka_unit_test(a_large_state_is_restored_whole_from_few_checkpoints),
        cmocka_unit_test(a_difference_at_the_far_end_of_a_large_state_is_found),
        cmocka_unit_test(a_problem_that_is_not_listed_gets_no_judge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The judge's state machine and its verdicts.
#include "pretend.h"

static Culprit culprit_with(const char *problem_id, const char *mistake_id) {
    const Problem *problem = problem_with_id(problem_id);
    return (Culprit){problem, find_mistake(judging_of(problem), slice_of(mistake_id)), 0};
}

static Judge *judge_snake(Pretender *pretender) {
    return judge_pretender(usual_request(problem_with_id("3190")), pretender, NULL, 2);
}

static void output_is_compared_token_by_token(void **state) {
    (void)state;
    static const struct {
        const char *expected;
        const char *actual;
        int difference;
    } pairs[] = {{"1\n2\n", " 1 2\r\n\n", -1},
                 {"", "\n", -1},
                 {"1\n2\n", "12", 0},
                 {"1\n2\n", "1", 1},
                 {"1\n", "1 0", 1},
                 {"", "0", 0},
                 {"7\n", "07", 0},
                 {"7\n", "7.0\n", 0}};
    for (int index = 0; index < COUNT_OF(pairs); index++) {
        Slice expected = slice_of(pairs[index].expected);
        Slice actual = slice_of(pairs[index].actual);
        assert_int_equal(first_difference(expected, actual).index, pairs[index].difference);
        assert_int_equal(fingerprint(expected) == fingerprint(actual), pairs[index].difference < 0);
    }
}

static void a_right_program_passes_every_case(void **state) {
    (void)state;
    Culprit innocent = {.problem = problem_with_id("16928")};
    const Judge *judge =
        judge_pretender(usual_request(innocent.problem), run_culprit, &innocent, 3);
    assert_int_equal(judge_verdict(judge), VERDICT_ACCEPTED);
    assert_int_equal(judge->cases_run, JUDGE_DEFAULT_CASES);
}

static void the_outcome_does_not_depend_on_the_jobs(void **state) {
    (void)state;
    Culprit culprit = culprit_with("14499", "cell_not_cleared");
    static Text first;
    int cases = 0;
    for (int jobs = 1; jobs <= 27; jobs *= 3) {
        const Judge *judge =
            judge_pretender(usual_request(culprit.problem), run_culprit, &culprit, jobs);
        if (jobs == 1) {
            text_set(&first, text_slice(&judge->best.test.input));
            cases = judge->cases_run;
        }
        assert_string_equal(judge->best.test.input.data, first.data);
        assert_int_equal(judge->cases_run, cases);
        assert_string_equal(named_mistakes(judge), " cell_not_cleared");
    }
}

static Execution always_crash(const Trial *trial, const void *context) {
    (void)trial;
    (void)context;
    return (Execution){VERDICT_RUNTIME_ERROR, slice_of(""), slice_of("IndexError"), .status = 1};
}

static void a_crash_shrinks_to_the_smallest_input(void **state) {
    (void)state;
    assert_string_equal(judge_snake(always_crash)->best.test.input.data, "2\n0\n1\n1 L\n");
}

// Like a known mistake on every small board, but not on the largest.
static Execution look_alike(const Trial *trial, const void *context) {
    Culprit culprit = culprit_with("3190", "tail_moves_first");
    (void)context;
    return strncmp(trial->test.input.data, "100\n", 4) == 0 ? printing("0")
                                                            : run_culprit(trial, &culprit);
}

static void a_look_alike_is_not_named(void **state) {
    (void)state;
    const Judge *judge = judge_snake(look_alike);
    assert_int_equal(judge_verdict(judge), VERDICT_WRONG_ANSWER);
    assert_string_equal(named_mistakes(judge), "");
}

static Execution slow_on_large_inputs(const Trial *trial, const void *context) {
    Execution execution = run_culprit(trial, context);
    execution.ending =
        strlen(trial->test.input.data) > 5000 ? VERDICT_TIME_LIMIT : execution.ending;
    return execution;
}

static void being_slow_as_well_does_not_hide_a_wrong_answers_name(void **state) {
    (void)state;
    Culprit culprit = culprit_with("17144", "purifier_in_total");
    const Judge *judge =
        judge_pretender(usual_request(culprit.problem), slow_on_large_inputs, &culprit, 2);
    assert_string_equal(named_mistakes(judge), " purifier_in_total");
}

// Wrong on any board with an apple, but it crashes on the smallest.
static Execution two_faults(const Trial *trial, const void *context) {
    if (strncmp(trial->test.input.data, "2\n", 2) == 0) {
        return always_crash(trial, context);
    }
    return printing(
        strncmp(strchr(trial->test.input.data, '\n'), "\n0", 2) ? "0" : trial->test.expected.data);
}

static void shrinking_keeps_the_kind_of_failure(void **state) {
    (void)state;
    const Judge *judge = judge_snake(two_faults);
    assert_int_equal(judge_verdict(judge), VERDICT_WRONG_ANSWER);
    assert_int_equal(count_values(judge->request.judging->problem, judge->best.test.input.data), 7);
    assert_int_equal(judge->best.test.input.data[0], '3');
}

static Execution erratic(const Trial *trial, const void *context) {
    (void)context;
    return printing(trial->ticket % 3 == 0 ? "0" : trial->test.expected.data);
}

static void an_erratic_program_is_called_so(void **state) {
    (void)state;
    const Judge *judge = judge_snake(erratic);
    assert_int_equal(judge_verdict(judge), VERDICT_WRONG_ANSWER);
    assert_true(judge->is_erratic);
    assert_false(judge_snake(two_faults)->is_erratic);
}

static Execution wrong_only_when_warm(const Trial *trial, const void *context) {
    (void)context;
    Execution execution = printing(trial->must_be_plain ? trial->test.expected.data : "0");
    execution.warm = !trial->must_be_plain;
    return execution;
}

static void a_failure_in_a_warm_runtime_is_no_verdict(void **state) {
    (void)state;
    assert_int_equal(judge_verdict(judge_snake(wrong_only_when_warm)), VERDICT_ACCEPTED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(output_is_compared_token_by_token),
        cmocka_unit_test(a_right_program_passes_every_case),
        cmocka_unit_test(the_outcome_does_not_depend_on_the_jobs),
        cmocka_unit_test(a_crash_shrinks_to_the_smallest_input),
        cmocka_unit_test(a_look_alike_is_not_named),
        cmocka_unit_test(being_slow_as_well_does_not_hide_a_wrong_answers_name),
        cmocka_unit_test(shrinking_keeps_the_kind_of_failure),
        cmocka_unit_test(an_erratic_program_is_called_so),
        cmocka_unit_test(a_failure_in_a_warm_runtime_is_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

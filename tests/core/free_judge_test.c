// The judge on a free problem, whose task here is to add up a list.
#include "free/problem.h"
#include "pretend.h"

#define LIST "N:1..30\nN times a:0..50\n"

typedef struct {
    int ignored;      // the student's leaves out this number
    int crashes_from; // the reference does on a list this long, if that is not 0
    Verdict crash;
    bool is_erratic; // the reference
    bool is_silent;
    bool ignores_seed;
} Programs;

static Execution run_programs(const Trial *trial, const void *context) {
    static char output[256];
    static int runs;
    const Programs *programs = context;
    Slice rest = text_slice(&trial->test.input);
    Text text = text_over(output, sizeof output);
    int count = 0;
    take_integer(&rest, &count);
    if (trial->test.next == PROGRAM_GENERATOR) {
        Random random = random_from_seed(programs->ignores_seed ? 0 : (uint32_t)count);
        count = random_between(&random, 3, 30);
        text_add_int(&text, count);
        for (int index = 0; index < count; index++) {
            text_add(&text, index == 0 ? "\r\n" : " ");
            text_add_int(&text, random_between(&random, 1, 20));
        }
        return printing(output);
    }
    bool is_reference = trial->test.next == PROGRAM_REFERENCE;
    bool is_ruled_out = programs->crashes_from > 0 && count >= programs->crashes_from;
    if (is_reference && is_ruled_out) {
        return (Execution){programs->crash, slice_of(""), slice_of("IndexError"), .status = 1};
    }
    // On an input that the reference refuses, the student's is wrong too.
    int sum = is_ruled_out + (is_reference && programs->is_erratic ? ++runs : 0);
    for (int number; take_integer(&rest, &number);) {
        sum += is_reference || number != programs->ignored ? number : 0;
    }
    text_add_int(&text, sum);
    return printing(is_reference && programs->is_silent ? "\n" : output);
}

static Judge *judged_from(const char *first, const char *notation, bool has_generator,
                          Programs programs, int jobs) {
    static FreeProblem free_problem;
    static Reading reading;
    static Judging judging;
    assert_true(free_problem_open(&free_problem, slice_of(notation), &reading));
    judging = free_judging(&free_problem.problem, has_generator);
    JudgeRequest request = {&judging, .cases = 300, .limit_milliseconds = 1000,
                            .first_input = first, .limits_of_others = {0, 1000, 1000}};
    return judge_pretender(request, run_programs, &programs, jobs);
}

static Judge *judged(const char *notation, bool has_generator, Programs programs) {
    return judged_from(NULL, notation, has_generator, programs, 1);
}

static void a_failure_is_shrunk_by_the_format(void **state) {
    (void)state;
    int cases = 0;
    for (int jobs = 1; jobs <= 5; jobs += 4) {
        const Judge *judge = judged_from(NULL, LIST, false, (Programs){.ignored = 17}, jobs);
        assert_string_equal(judge->best.test.input.data, "1\n17\n");
        assert_string_equal(judge->best.test.expected.data, "17");
        assert_string_equal(remarks_on(judge), " failure_rests_on");
        assert_true(jobs == 1 || judge->cases_run == cases);
        cases = judge->cases_run;
    }
    const Judge *judge = judged(LIST "at least 2 of a are 50", false, (Programs){.ignored = 17});
    assert_int_equal(count_tokens(text_slice(&judge->best.test.input)), 4);
}

static void a_right_program_passes_on_the_bounds_too(void **state) {
    (void)state;
    const Judge *judge = judged(LIST, false, (Programs){0});
    assert_false(judge->has_failed || judge_is_inconclusive(judge));
    assert_int_equal(judge->cases_run, 300);
    assert_in_range(judge->coverage.boundaries, 4, 6);
    assert_string_equal(remarks_on(judge), " pass_rests_on");
}

static void a_format_with_few_inputs_comes_to_an_end(void **state) {
    (void)state;
    const Judge *judge = judged("N:1..1\nN times a:1..3", false, (Programs){0});
    assert_int_equal(judge->cases_run, 3);
    assert_false(judge_is_inconclusive(judge));
}

static void what_the_reference_cannot_answer_is_set_aside(void **state) {
    (void)state;
    const Judge *judge =
        judged(LIST, false, (Programs){.crashes_from = 6, .crash = VERDICT_RUNTIME_ERROR});
    assert_false(judge->has_failed || judge_is_inconclusive(judge));
    assert_int_equal(judge->cases_run + judge->supply.set_aside.counts[REASON_CRASHED], 300);
    assert_string_equal(remarks_on(judge), " reference_crashed pass_rests_on");
    judge = judged(LIST, false, (Programs){.crashes_from = 6, .crash = VERDICT_TIME_LIMIT});
    assert_string_equal(remarks_on(judge), " reference_hung pass_rests_on");
}

static void too_little_to_go_by_is_no_verdict(void **state) {
    (void)state;
    static const struct {
        Programs programs;
        const char *remarks;
    } cases[] = {{{.crashes_from = 1, .crash = VERDICT_RUNTIME_ERROR}, " reference_crashed"},
                 {{.crashes_from = 1, .crash = VERDICT_TIME_LIMIT}, " reference_hung"},
                 {{.is_silent = true}, " reference_silent"},
                 {{.is_erratic = true}, " reference_changed"},
                 {{.ignores_seed = true}, " generator_repeats"}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Judge *judge = judged(LIST, cases[index].programs.ignores_seed, cases[index].programs);
        assert_true(judge_is_inconclusive(judge));
        assert_string_equal(remarks_on(judge), cases[index].remarks);
        assert_false(judge_continue(judge, 0));
    }
}

static void a_generators_failure_is_shrunk_only_by_a_format(void **state) {
    (void)state;
    const Judge *judge = judged("", true, (Programs){.ignored = 17});
    assert_int_equal(count_tokens(text_slice(&judge->best.test.input)), 4);
    assert_null(strchr(judge->best.test.input.data, '\r'));
    assert_string_equal(remarks_on(judge), " not_shrunk failure_rests_on");
    judge = judged(LIST, true, (Programs){.ignored = 17});
    assert_string_equal(judge->best.test.input.data, "1\n17\n");
    judge = judged("N:1..2", true, (Programs){.ignored = 17});
    assert_string_equal(remarks_on(judge), " outside_format failure_rests_on");
}

static void a_given_input_counts_though_it_does_not_fit(void **state) {
    (void)state;
    const Judge *judge = judged_from("2\n99 1\n", LIST, false, (Programs){.ignored = 99}, 1);
    assert_string_equal(judge->best.test.input.data, "2\n99 1\n");
    assert_string_equal(remarks_on(judge), " outside_format failure_rests_on");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_is_shrunk_by_the_format),
        cmocka_unit_test(a_right_program_passes_on_the_bounds_too),
        cmocka_unit_test(a_format_with_few_inputs_comes_to_an_end),
        cmocka_unit_test(what_the_reference_cannot_answer_is_set_aside),
        cmocka_unit_test(too_little_to_go_by_is_no_verdict),
        cmocka_unit_test(a_generators_failure_is_shrunk_only_by_a_format),
        cmocka_unit_test(a_given_input_counts_though_it_does_not_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

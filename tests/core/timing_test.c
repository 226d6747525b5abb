// The judge's use of time, on pretend programs and a pretend clock.
#include "pretend.h"

enum { LIMIT = 8000, NEVER = 1000000, REPORT_DUE = LIMIT + 10000 };

// How many milliseconds a run takes on an idle machine.
typedef int Duration(const Trial *trial);

typedef struct {
    const char *problem;
    Duration *duration;
    const char *mistake;
    int load; // how many times longer everything takes by the clock
} Setting;

static Judge judge;
static int64_t now;
static int64_t first_time_out;

static void run_trials(Setting setting) {
    const Judging *judging = judge.request.judging;
    Culprit culprit = {judging->problem, NULL, 0};
    culprit.mistake = setting.mistake ? find_mistake(judging, slice_of(setting.mistake)) : NULL;
    for (const Trial *trial; (trial = judge_next(&judge, now));) {
        Execution execution = run_culprit(trial, &culprit);
        int needed = execution.ending == VERDICT_TIME_LIMIT ? NEVER : setting.duration(trial);
        execution.milliseconds = smaller(needed, trial->limit_milliseconds);
        if (needed > trial->limit_milliseconds) {
            execution.ending = VERDICT_TIME_LIMIT;
            first_time_out = first_time_out < 0 ? now : first_time_out;
        }
        now += (int64_t)execution.milliseconds * larger(setting.load, 1);
        judge_report(&judge, trial->ticket, &execution, now);
    }
}

static void judge_timed(Setting setting) {
    JudgeRequest request = usual_request(problem_with_id(setting.problem));
    request.find_milliseconds = JUDGE_DEFAULT_FIND_MILLISECONDS;
    request.limit_milliseconds = LIMIT;
    now = 0;
    first_time_out = -1;
    judge_start(&judge, request, now);
    run_trials(setting);
}

static int side_of(const Trial *trial) {
    return (int)strtol(trial->test.input.data, NULL, 10);
}

static int steady(const Trial *trial) {
    (void)trial;
    return 20;
}

static void the_search_gets_as_far_on_a_busy_machine(void **state) {
    (void)state;
    for (int load = 1; load <= 9; load += 8) {
        judge_timed((Setting){"3190", steady, .load = load});
        assert_int_equal(judge.cases_run, JUDGE_DEFAULT_FIND_MILLISECONDS / 20);
        assert_string_equal(remarks_on(&judge), " cut_short");
    }
}

static void a_pass_can_go_on_to_new_cases(void **state) {
    (void)state;
    Setting setting = {"3190", steady, NULL, 1};
    judge_timed(setting);
    int before = judge.cases_run;
    assert_true(judge_continue(&judge, now));
    run_trials(setting);
    assert_int_equal(judge.cases_run, 2 * before);
    assert_int_equal(judge.coverage.examples, 7);
    judge_timed((Setting){"3190", steady, "tail_moves_first", 1});
    assert_false(judge_continue(&judge, now));
}

static Text inputs_run;

static int always_slow(const Trial *trial) {
    text_add_char(&inputs_run, '<');
    text_add(&inputs_run, trial->test.input.data);
    text_add_char(&inputs_run, '>');
    return LIMIT * 9 / 10;
}

static void a_slow_pass_covers_the_required_cases_and_is_called_borderline(void **state) {
    (void)state;
    static Text sought;
    static Case made;
    judge_timed((Setting){"15683", always_slow, NULL, 1});
    assert_string_equal(remarks_on(&judge), " borderline cut_short");
    Cases cases = {.judging = judge.request.judging};
    while (cases.drawn < cases_required_count(cases.judging)) {
        cases_next(&cases, &made, &judge.reading);
        text_set(&sought, slice_of("<"));
        text_add(&sought, made.input.data);
        text_add_char(&sought, '>');
        assert_non_null(strstr(inputs_run.data, sought.data));
    }
}

static void a_pass_past_the_real_limit_is_not_said_to_be_quick_enough(void **state) {
    (void)state;
    judge_timed((Setting){"3190", always_slow, NULL, 1});
    judge.request.real_limit_milliseconds = judge.slowest_pass;
    assert_string_equal(remarks_on(&judge), " borderline cut_short");
    judge.request.real_limit_milliseconds--;
    assert_string_equal(remarks_on(&judge), " may_time_out");
}

static int slowest_early_run;

// As Python would take. In this problem even a short input can be slow.
static int by_work(const Trial *trial) {
    const Judging *judging = judge.request.judging;
    const Reading *reading = read_valid(judging->problem, text_slice(&trial->test.input));
    int milliseconds = 1 + (int)(judging->work(reading->input) / 1000);
    slowest_early_run = larger(slowest_early_run, judge.cases_run < 500 ? milliseconds : 0);
    return milliseconds;
}

static void cheap_cases_come_before_those_that_use_up_the_time(void **state) {
    (void)state;
    judge_timed((Setting){"15683", by_work, NULL, 1});
    assert_true(judge.ran_out_of_time);
    assert_true(judge.cases_run > 500 && slowest_early_run < 10 && judge.slowest_pass > 1000);
}

static int stalls_once(const Trial *trial) {
    return trial->ticket == 30 ? NEVER : 1;
}

static void a_time_out_that_does_not_repeat_is_none(void **state) {
    (void)state;
    judge_timed((Setting){"3190", stalls_once, NULL, 1});
    assert_true(first_time_out > 0);
    assert_string_equal(remarks_on(&judge), "");
    assert_int_equal(judge.cases_run, JUDGE_DEFAULT_CASES);
}

static Execution hangs_on_ticket(const Trial *trial, const void *context) {
    Execution execution = printing(trial->test.expected.data);
    execution.ending =
        trial->ticket == *(const int *)context ? VERDICT_TIME_LIMIT : VERDICT_ACCEPTED;
    return execution;
}

static void the_cases_that_were_out_at_a_false_time_out_are_not_lost(void **state) {
    (void)state;
    JudgeRequest request = usual_request(problem_with_id("3190"));
    request.cases = 600;
    Coverage calm = judge_pretender(request, hangs_on_ticket, &(int){-1}, 16)->coverage;
    Coverage upset = judge_pretender(request, hangs_on_ticket, &(int){0}, 16)->coverage;
    assert_memory_equal(&calm, &upset, sizeof calm);
}

static int loops_from_side_twenty(const Trial *trial) {
    return side_of(trial) >= 20 ? NEVER : 5;
}

static void an_endless_loop_is_shrunk_and_reported_soon(void **state) {
    (void)state;
    judge_timed((Setting){"3190", loops_from_side_twenty, NULL, 1});
    assert_int_equal(judge_verdict(&judge), VERDICT_TIME_LIMIT);
    assert_true(judge.best.test.input.length < judge.original.test.input.length);
    assert_int_equal(judge.best.milliseconds, LIMIT);
    assert_string_equal(remarks_on(&judge), " right_until_then");
    assert_true(now - first_time_out <= REPORT_DUE);
}

static int just_over_on_the_largest(const Trial *trial) {
    return 5 + side_of(trial) * side_of(trial) * side_of(trial) / 110;
}

static int far_over_on_the_largest(const Trial *trial) {
    return 4 * just_over_on_the_largest(trial);
}

static void a_slow_program_gets_an_input_that_takes_the_whole_limit(void **state) {
    (void)state;
    judge_timed((Setting){"3190", just_over_on_the_largest, NULL, 1});
    assert_int_equal(judge_verdict(&judge), VERDICT_TIME_LIMIT);
    assert_true(just_over_on_the_largest(&judge.best) > LIMIT);
    assert_string_equal(remarks_on(&judge), " borderline right_until_then");

    judge_timed((Setting){"3190", far_over_on_the_largest, NULL, 1});
    assert_true(far_over_on_the_largest(&judge.best) > LIMIT);
    assert_string_equal(remarks_on(&judge), " right_until_then");
}

static void a_queue_that_explodes_keeps_its_name_under_load(void **state) {
    (void)state;
    for (int load = 1; load <= 100; load *= 10) {
        judge_timed((Setting){"16928", steady, "no_visited", load});
        assert_string_equal(named_mistakes(&judge), " no_visited");
        assert_true(now - first_time_out <= (int64_t)load * REPORT_DUE);
    }
}

// Each repeat ends just within its wait, which for the case itself is past the limit.
static Execution explodes_just_past_the_limit(const Trial *trial, const void *context) {
    Execution execution = run_culprit(trial, context);
    if (execution.ending == VERDICT_TIME_LIMIT && trial->must_be_plain && trial->ticket > 0) {
        execution = printing(trial->test.expected.data);
        execution.milliseconds = trial->limit_milliseconds * 9 / 10;
    }
    return execution;
}

static void a_borderline_time_out_is_named_too(void **state) {
    (void)state;
    const Problem *problem = problem_with_id("16928");
    Culprit culprit = {problem, find_mistake(judging_of(problem), slice_of("no_visited")), 0};
    const Judge *done =
        judge_pretender(usual_request(problem), explodes_just_past_the_limit, &culprit, 1);
    assert_true(done->is_borderline);
    assert_string_equal(named_mistakes(done), " no_visited");
    assert_null(strstr(remarks_on(done), "borderline"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_gets_as_far_on_a_busy_machine),
        cmocka_unit_test(a_pass_can_go_on_to_new_cases),
        cmocka_unit_test(a_slow_pass_covers_the_required_cases_and_is_called_borderline),
        cmocka_unit_test(a_pass_past_the_real_limit_is_not_said_to_be_quick_enough),
        cmocka_unit_test(cheap_cases_come_before_those_that_use_up_the_time),
        cmocka_unit_test(a_time_out_that_does_not_repeat_is_none),
        cmocka_unit_test(the_cases_that_were_out_at_a_false_time_out_are_not_lost),
        cmocka_unit_test(an_endless_loop_is_shrunk_and_reported_soon),
        cmocka_unit_test(a_slow_program_gets_an_input_that_takes_the_whole_limit),
        cmocka_unit_test(a_borderline_time_out_is_named_too),
        cmocka_unit_test(a_queue_that_explodes_keeps_its_name_under_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

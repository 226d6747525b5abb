#include "free/problem.h"
#include "judge/stages.h"

#include <string.h>

enum { SEPARATE_MILLISECONDS = 3000, SEPARATE_DRAWS = 400, SEPARATE_LONGEST_IN_TINY = 2 };

void search_start(Judge *judge) {
    const JudgeRequest *request = &judge->request;
    judge->cases_run = judge->slowest_pass = 0;
    judge->has_failed = judge->ran_out_of_time = judge->has_extra_space = false;
    judge->coverage = (Coverage){0};
    judge->supply.set_aside = (SetAside){0};
    judge->schedule = schedule_start(request->judging, request->seed, &judge->reading);
    judge->of_search = (Stopwatch){.began = judge->now};
    memset(&judge->seen, 0, sizeof judge->seen);
    judge->seen.is_thorough = problem_is_free(request->judging->problem);
    judge_enter(judge, STAGE_FIND);
}

static bool make_given_case(Judge *judge, Trial *trial) {
    judge->schedule.made++;
    text_set(&trial->test.input, slice_of(judge->request.first_input));
    trial->test.origin = "given";
    trial->schedule = judge->schedule;
    const Problem *problem = judge->request.judging->problem;
    text_clear(&trial->test.expected);
    judge_ask_reference_again(judge, trial);
    return problem_is_free(problem) || case_solve(&trial->test, problem, &judge->reading);
}

static bool make_case(Judge *judge, Trial *trial) {
    const JudgeRequest *request = &judge->request;
    Schedule *schedule = &judge->schedule;
    // The first shows whether the program starts at all, which a warm runtime might hide.
    trial->must_be_plain |= schedule->made == 0;
    if (schedule->made == 0 && request->first_input) {
        return make_given_case(judge, trial);
    }
    if (schedule->made >= request->cases) {
        return false;
    }
    int by_time = stopwatch_share(judge, judge->of_search, request->find_milliseconds);
    if (by_time >= 1000 && !schedule_has_required_left(schedule)) {
        judge->ran_out_of_time = true;
        return false;
    }
    int by_count = (int)(INT64_C(1000) * schedule->made / request->cases);
    bool is_made = schedule_next(schedule, larger(by_time, by_count), &judge->seen, &trial->test,
                                 &judge->reading);
    trial->schedule = *schedule;
    return is_made;
}

static void count_pass(Judge *judge, const Trial *trial) {
    coverage_add(&judge->coverage, &trial->test);
    judge->slowest_pass = larger(judge->slowest_pass, trial->milliseconds);
    judge->has_extra_space |= trial->has_extra_space;
}

// The cases that were drawn after this one are drawn again, if the search goes on.
static void suspend_search(Judge *judge, const Trial *trial) {
    for (int ticket = judge->oldest; ticket < judge->newest; ticket++) {
        seen_remove(&judge->seen, judge->window[ticket % JUDGE_WINDOW].test.input.data);
    }
    judge->schedule = trial->schedule;
    judge->ran_out_of_time = false;
}

void search_resume(Judge *judge, const Trial *repeat) {
    count_pass(judge, repeat);
    judge->has_failed = false;
    judge_enter(judge, STAGE_FIND);
}

void search_examine_failure(Judge *judge) {
    const Trial *original = &judge->original;
    ExtraOutput *extra = &judge->extra;
    trial_copy(&judge->best, original);
    judge->is_substitute = false;
    if (original->shape.has_more && !extra->was_examined) {
        const Judging *judging = judge->request.judging;
        extra->was_examined = true;
        extra->tally = (ExtraTally){0};
        extra->cases = (Cases){.judging = judging, .avoids_huge = true};
        judge_enter(judge, STAGE_SEPARATE);
        return;
    }
    bool is_late = original->behaviour.verdict == VERDICT_TIME_LIMIT;
    judge->has_failed = !is_late;
    if (is_late && !waits_suggest_a_loop(&judge->waits, original->test.input.length)) {
        judge_enter(judge, STAGE_CONFIRM);
    } else {
        shrinking_start(judge);
    }
}

static void end_search(Judge *judge) {
    ExtraOutput *extra = &judge->extra;
    if (extra->part == PART_WHOLE) {
        judge_enter(judge, STAGE_DONE);
        return;
    }
    extra->is_only_fault = true;
    extra->cases_passed = judge->cases_run;
    judge->cases_run = extra->first_case;
    trial_copy(&judge->original, &extra->first);
    search_examine_failure(judge);
}

// What a generator makes is only known once it has run.
static bool is_repeat(Judge *judge, const Trial *trial) {
    if (trial->is_unknown || !judge->request.judging->has_generator) {
        return false;
    }
    bool is_seen = seen_has(&judge->seen, trial->test.input.data);
    seen_add(&judge->seen, trial->test.input.data);
    return is_seen && trial->behaviour.verdict == VERDICT_ACCEPTED;
}

static void record_case(Judge *judge, const Trial *trial) {
    Verdict verdict = trial->behaviour.verdict;
    if (trial->stopped_by != PROGRAM_STUDENT || is_repeat(judge, trial)) {
        supply_count(&judge->supply, trial);
        if (supply_is_hopeless(&judge->supply, judge->cases_run - judge->coverage.given)) {
            end_search(judge);
        }
        return;
    }
    if (trial->is_unknown) {
        return;
    }
    // That may be the debug prints' doing, so they must go first.
    if (judge->extra.part != PART_WHOLE && is_exhaustion(verdict)) {
        end_search(judge);
        return;
    }
    judge->cases_run++;
    if (verdict == VERDICT_ACCEPTED) {
        count_pass(judge, trial);
        return;
    }
    suspend_search(judge, trial);
    trial_copy(&judge->original, trial);
    search_examine_failure(judge);
}

const StageRules FIND_RULES = {"find", 0, make_case, record_case, end_search};

static bool make_sample(Judge *judge, Trial *trial) {
    return stopwatch_share(judge, judge->of_stage, SEPARATE_MILLISECONDS) < 1000 &&
           cases_next_short(&judge->extra.cases,
                            SEPARATE_LONGEST_IN_TINY * judge->schedule.tiny_bytes, SEPARATE_DRAWS,
                            &trial->test, &judge->reading);
}

// With a rule for where the answer is, the search starts again and judges that part alone.
static void end_separating(Judge *judge) {
    ExtraOutput *extra = &judge->extra;
    extra->part = extra_conclude(&extra->tally);
    if (extra->part == PART_WHOLE) {
        search_examine_failure(judge);
        return;
    }
    extra->first_case = judge->cases_run;
    trial_copy(&extra->first, &judge->original);
    judge->wrong_answers = 0;
    search_start(judge);
}

static void record_sample(Judge *judge, const Trial *trial) {
    if (trial->behaviour.verdict == VERDICT_WRONG_ANSWER) {
        extra_observe(&judge->extra.tally, text_slice(&trial->test.expected), trial->shape);
    }
    if (extra_has_enough(&judge->extra.tally)) {
        end_separating(judge);
    }
}

const StageRules SEPARATE_RULES = {"find", SEPARATE_MILLISECONDS, make_sample, record_sample,
                                   end_separating};

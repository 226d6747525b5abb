#include "free/problem.h"
#include "judge/stages.h"

enum { MOST_FALSE_FAILURES = 3, PROBES_AT_ONCE = 8 };

const StageRules *stage_rules(Stage stage) {
    static const StageRules done = {.name = "done"};
    static const StageRules *const rules[] = {&FIND_RULES,     &SEPARATE_RULES, &REDRAW_RULES,
                                              &SHRINK_RULES,   &CONFIRM_RULES,  &DIAGNOSE_RULES,
                                              &DESCRIBE_RULES, &NEAREST_RULES,  &done};
    return rules[stage];
}

static Trial *slot_for(Judge *judge, int ticket) {
    return &judge->window[ticket % JUDGE_WINDOW];
}

void judge_enter(Judge *judge, Stage stage) {
    judge->stage = stage;
    judge->of_stage = (Stopwatch){.began = judge->now};
    judge->oldest = judge->newest;
    judge->made = 0;
    judge->has_made_all = false;
}

int stopwatch_share(const Judge *judge, Stopwatch stopwatch, int milliseconds) {
    int64_t elapsed = judge->now - stopwatch.began;
    int64_t used = elapsed < stopwatch.charged ? elapsed : stopwatch.charged;
    return milliseconds > 0 ? (int)(1000 * used / milliseconds) : 0;
}

void judge_start(Judge *judge, JudgeRequest request, int64_t now) {
    judge->request = request;
    judge->now = now;
    judge->runs = judge->newest = judge->wrong_answers = judge->warm_false_failures = 0;
    judge->is_erratic = judge->is_borderline = judge->is_unshrunk = judge->shrinks_plainly = false;
    judge->waits = (Waits){.limit = request.limit_milliseconds};
    judge->divergence = (Divergence){0};
    supply_start(&judge->supply, request.limits_of_others);
    judge->extra.part = PART_WHOLE;
    judge->extra.is_only_fault = judge->extra.was_examined = judge->nearest.is_found = false;
    judge->description.failures = judge->description.passes = 0;
    diagnose_start(&judge->diagnosis, request.judging);
    search_start(judge);
}

bool judge_continue(Judge *judge, int64_t now) {
    if (judge->stage != STAGE_DONE || judge->has_failed || judge_is_inconclusive(judge)) {
        return false;
    }
    judge->now = now;
    judge->request.cases = larger(judge->cases_run, judge->schedule.made) + JUDGE_DEFAULT_CASES;
    judge->ran_out_of_time = false;
    judge->of_search = (Stopwatch){.began = now};
    judge_enter(judge, STAGE_FIND);
    return true;
}

// Returns NULL if no trial can be made just now.
static Trial *add_trial(Judge *judge) {
    const StageRules *rules = stage_rules(judge->stage);
    int out = judge->newest - judge->oldest;
    // Probes are chosen by the results so far, which must not depend on the number of jobs.
    bool ends_batch = judge->stage == STAGE_DIAGNOSE && judge->made % PROBES_AT_ONCE == 0;
    if (judge->has_made_all || out == JUDGE_WINDOW || (ends_batch && out > 0)) {
        return NULL;
    }
    Trial *trial = slot_for(judge, judge->newest);
    trial->limit_milliseconds = wait_first(&judge->waits);
    trial->is_retried = false;
    trial->test.next = trial->stopped_by = PROGRAM_STUDENT;
    trial->must_be_plain = judge->warm_false_failures >= MOST_FALSE_FAILURES;
    if (!rules->make(judge, trial)) {
        judge->has_made_all = true;
        return NULL;
    }
    trial->student_limit = trial->limit_milliseconds;
    supply_set_limit(&judge->supply, trial);
    judge->made++;
    trial->ticket = judge->newest++;
    return trial;
}

const Trial *judge_next(Judge *judge, int64_t now) {
    judge->now = now;
    while (judge->stage != STAGE_DONE) {
        Trial *trial = NULL;
        for (int ticket = judge->oldest; ticket < judge->newest && !trial; ticket++) {
            trial =
                slot_for(judge, ticket)->state == TRIAL_WAITING ? slot_for(judge, ticket) : NULL;
        }
        trial = trial ? trial : add_trial(judge);
        if (trial) {
            trial->state = TRIAL_RUNNING;
            return trial;
        }
        if (judge->oldest < judge->newest) {
            break;
        }
        stage_rules(judge->stage)->end(judge);
    }
    return NULL;
}

bool judge_awaits(const Judge *judge, int ticket) {
    return ticket >= judge->oldest && ticket < judge->newest &&
           judge->window[ticket % JUDGE_WINDOW].state == TRIAL_RUNNING;
}

// A failure in a warm runtime is no verdict until a fresh process shows it too. That waits until
// its turn, because an earlier failure would make it needless. A time-out has its own repeat.
static bool needs_plain_run(const Judge *judge, const Trial *trial) {
    Verdict verdict = trial->behaviour.verdict;
    return judge->stage == STAGE_FIND && trial->was_warm && verdict != VERDICT_ACCEPTED &&
           verdict != VERDICT_TIME_LIMIT;
}

static void record_result(Judge *judge, const Trial *trial) {
    bool has_run = trial->stopped_by == PROGRAM_STUDENT;
    judge->runs += has_run;
    judge->wrong_answers += trial->behaviour.verdict == VERDICT_WRONG_ANSWER;
    if (has_run && !is_exhaustion(trial->behaviour.verdict)) {
        waits_observe(&judge->waits, trial->test.input.length, trial->milliseconds);
    }
    stage_rules(judge->stage)->record(judge, trial);
}

static void compare_trace(Judge *judge, const Trial *trial, Slice errors) {
    const Judging *judging = judge->request.judging;
    Reading *reading = &judge->reading;
    read_canonical(reading, judging->problem, text_slice(&trial->test.input));
    TracedRun run = {errors, trial->behaviour.verdict, judge->request.prints_trace};
    judge->divergence = trace_compare(judging, reading->input, run, &reading->scratch);
}

static void take_result(Judge *judge, Trial *trial, const Execution *execution) {
    trial_end(trial, execution, judge->extra.is_only_fault ? PART_WHOLE : judge->extra.part);
    if (judge->stage == STAGE_CONFIRM) {
        compare_trace(judge, trial, execution->errors);
    }
    judge->warm_false_failures += trial->is_retried && trial->behaviour.verdict == VERDICT_ACCEPTED;
}

static void take_supply(Judge *judge, Trial *trial, const Execution *execution) {
    supply_take(&judge->supply, trial, execution);
    // Where only a smaller failure is of use, a larger input is not worth a run.
    if (judge->stage == STAGE_REDRAW && trial->state == TRIAL_WAITING &&
        !case_is_smaller(&trial->test, &judge->best.test)) {
        supply_drop(trial, PROGRAM_GENERATOR);
    }
}

void judge_report(Judge *judge, int ticket, const Execution *execution, int64_t now) {
    judge->now = now;
    if (!judge_awaits(judge, ticket)) {
        return;
    }
    Trial *reported = slot_for(judge, ticket);
    judge->of_search.charged += execution->milliseconds;
    judge->of_stage.charged += execution->milliseconds;
    if (reported->test.next == PROGRAM_STUDENT) {
        take_result(judge, reported, execution);
    } else {
        take_supply(judge, reported, execution);
    }
    while (judge->oldest < judge->newest && slot_for(judge, judge->oldest)->state == TRIAL_ENDED) {
        Trial *trial = slot_for(judge, judge->oldest);
        if (needs_plain_run(judge, trial)) {
            trial->state = TRIAL_WAITING;
            trial->must_be_plain = trial->is_retried = true;
            judge_ask_reference_again(judge, trial);
            supply_set_limit(&judge->supply, trial);
            return;
        }
        judge->oldest++;
        record_result(judge, trial);
        case_clear(&trial->test);
    }
}

void judge_ask_reference_again(const Judge *judge, Trial *trial) {
    if (problem_is_free(judge->request.judging->problem)) {
        trial->test.next = PROGRAM_REFERENCE;
    }
}

bool judge_is_inconclusive(const Judge *judge) {
    const Coverage *covered = &judge->coverage;
    return problem_is_free(judge->request.judging->problem) && !judge->has_failed &&
           supply_is_too_poor(&judge->supply, covered->boundaries + covered->random);
}

Verdict judge_verdict(const Judge *judge) {
    return judge->has_failed ? judge->best.behaviour.verdict : VERDICT_ACCEPTED;
}

int judge_progress(const Judge *judge) {
    if (judge->has_failed) {
        int budget = stage_rules(judge->stage)->milliseconds;
        return smaller(stopwatch_share(judge, judge->of_stage, budget), 1000);
    }
    const JudgeRequest *request = &judge->request;
    int by_time = stopwatch_share(judge, judge->of_search, request->find_milliseconds);
    if (schedule_has_required_left(&judge->schedule)) {
        const Cases *cases = &judge->schedule.cases;
        int drawn = judge->schedule.sweep == SWEEP_ALL ? cases->drawn : 0;
        by_time = smaller(by_time, 500 + 500 * drawn / cases_required_count(request->judging));
    }
    return smaller(larger(by_time, (int)(INT64_C(1000) * judge->cases_run / request->cases)), 1000);
}

const char *judge_stage_name(const Judge *judge) {
    return stage_rules(judge->has_failed || judge->stage == STAGE_DONE ? judge->stage : STAGE_FIND)
        ->name;
}

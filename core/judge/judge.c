#include "judge/judge.h"

#include <string.h>

enum {
    SHRINK_MILLISECONDS = 5000,
    DIAGNOSE_MILLISECONDS = 5000,
    LARGE_INPUT_BYTES = 2000,
    PROBES_AT_ONCE = 8, // chosen before any of them has a result
    QUICK_REPEATS = 6,
    MOST_FALSE_FAILURES = 3
};

static Trial *slot_for(Judge *judge, int ticket) {
    return &judge->window[ticket % JUDGE_WINDOW];
}

static void enter(Judge *judge, Stage stage) {
    judge->stage = stage;
    judge->stage_began = judge->now;
    judge->oldest = judge->newest;
    judge->made = 0;
    judge->has_made_all = false;
}

void judge_start(Judge *judge, JudgeRequest request, int64_t now) {
    judge->request = request;
    judge->now = now;
    judge->cases_run = judge->runs = judge->newest = 0;
    judge->slowest_pass = judge->warm_false_failures = 0;
    judge->ran_out_of_time = judge->is_erratic = judge->has_failed = judge->waits_in_full = false;
    judge->cases = (Cases){.judging = request.judging, .seed = request.seed};
    memset(&judge->seen, 0, sizeof judge->seen);
    diagnose_start(&judge->diagnosis, request.judging);
    enter(judge, STAGE_FIND);
}

static int stage_budget(const Judge *judge) {
    const int budgets[] = {judge->request.find_milliseconds, SHRINK_MILLISECONDS, 0,
                           DIAGNOSE_MILLISECONDS, 0};
    return budgets[judge->stage];
}

// A pass must cover these, however slow the program or the machine.
static bool has_required_cases_left(const Judge *judge) {
    return judge->stage == STAGE_FIND &&
           judge->cases.drawn < cases_required_count(judge->request.judging);
}

static bool is_out_of_time(const Judge *judge) {
    return stage_budget(judge) > 0 && judge->now - judge->stage_began >= stage_budget(judge) &&
           !has_required_cases_left(judge);
}

// Long enough for any run that ends at all to have ended, as far as the runs so far tell.
static int short_wait(const Judge *judge) {
    int limit = judge->request.limit_milliseconds;
    const Trial *original = &judge->original;
    int usual = larger(judge->slowest_pass,
                       is_exhaustion(original->behaviour.verdict) ? 0 : original->milliseconds);
    int least = judge->cases_run > 1 ? limit / 16 : limit / 4;
    return judge->waits_in_full ? limit : smaller(larger(4 * usual, least), limit);
}

static bool make_case(Judge *judge, Trial *trial) {
    const JudgeRequest *request = &judge->request;
    // The first shows whether the program starts at all, which a warm runtime might hide.
    trial->must_be_plain |= judge->made == 0;
    if (judge->made == 0 && request->first_input) {
        text_set(&trial->test.input, slice_of(request->first_input));
        trial->test.origin = "given";
        return case_solve(&trial->test, request->judging->problem, &judge->reading);
    }
    if (judge->made >= request->cases) {
        return false;
    }
    cases_next_unseen(&judge->cases, &judge->seen, &trial->test, &judge->reading);
    return true;
}

static bool make_repeat(Judge *judge, Trial *trial) {
    bool is_quick = judge->best.behaviour.verdict <= VERDICT_RUNTIME_ERROR &&
                    judge->best.milliseconds < judge->request.limit_milliseconds / 8;
    case_copy(&trial->test, &judge->best.test);
    trial->must_be_plain = true;
    return judge->made <= (is_quick ? QUICK_REPEATS : 0);
}

static bool make_trial(Judge *judge, Trial *trial) {
    trial->limit_milliseconds = judge->request.limit_milliseconds;
    trial->is_retried = false;
    trial->must_be_plain = judge->warm_false_failures >= MOST_FALSE_FAILURES;
    if (judge->stage == STAGE_FIND) {
        return make_case(judge, trial);
    }
    if (judge->stage == STAGE_CONFIRM) {
        return make_repeat(judge, trial);
    }
    bool waits_briefly = true;
    bool is_made;
    if (judge->stage == STAGE_SHRINK) {
        is_made = shrink_propose(&judge->shrinker, &trial->test, &judge->reading);
        trial->position = judge->shrinker.position;
        trial->must_be_plain |= judge->waits_in_full;
    } else {
        is_made =
            diagnose_propose(&judge->diagnosis, &trial->test, &waits_briefly, &judge->reading);
    }
    trial->limit_milliseconds = waits_briefly ? short_wait(judge) : trial->limit_milliseconds;
    return is_made;
}

static void begin_shrinking(Judge *judge) {
    judge->is_substitute = false;

    shrink_start(&judge->shrinker, judge->request.judging, judge->best.test.input.data, true,
                 &judge->reading);
    enter(judge, STAGE_SHRINK);
}

static void record_case(Judge *judge, const Trial *trial) {
    judge->cases_run++;
    if (trial->behaviour.verdict == VERDICT_ACCEPTED) {
        judge->slowest_pass = larger(judge->slowest_pass, trial->milliseconds);
        return;
    }
    judge->has_failed = true;
    trial_copy(&judge->original, trial);
    trial_copy(&judge->best, trial);
    begin_shrinking(judge);
}

static void record_proposal(Judge *judge, const Trial *trial) {
    if (!fails_alike(judge->original.behaviour, trial->behaviour)) {
        shrink_refute(&judge->shrinker, trial->test.input.data);
        return;
    }
    judge->is_substitute |= strcmp(trial->test.origin, "shrunk") != 0;
    trial_copy(&judge->best, trial);
    shrink_accept(&judge->shrinker, trial->test.input.data, trial->position, &judge->reading);
    judge->oldest = judge->newest;
    judge->has_made_all = false;
}

static bool is_exact(const Judge *judge, const Trial *trial) {
    return !trial->was_warm && (trial->behaviour.verdict != VERDICT_TIME_LIMIT ||
                                trial->limit_milliseconds == judge->request.limit_milliseconds);
}

// The shrunk input only seemed to fail, in a warm runtime or under a short wait.
static void fall_back(Judge *judge) {
    trial_copy(&judge->best, &judge->original);
    judge->waits_in_full = true;
    begin_shrinking(judge);
}

static void record_repeat(Judge *judge, const Trial *trial) {
    Trial *best = &judge->best;
    bool fails = fails_alike(best->behaviour, trial->behaviour);
    if (is_exact(judge, best)) {
        judge->is_erratic |= !fails || trial->behaviour.output != best->behaviour.output;
    } else if (fails) {
        trial_copy(best, trial);
    } else {
        fall_back(judge);
    }
}

static void end_stage(Judge *judge) {
    if (judge->stage == STAGE_SHRINK) {
        enter(judge, STAGE_CONFIRM);
    } else if (judge->stage == STAGE_CONFIRM && !judge->is_erratic) {
        const Trial *known[] = {&judge->original, &judge->best};
        bool is_same = strcmp(known[0]->test.input.data, known[1]->test.input.data) == 0;
        for (int index = is_same; index < COUNT_OF(known); index++) {
            diagnose_observe(&judge->diagnosis, &known[index]->test, known[index]->behaviour,
                             &judge->reading);
        }
        enter(judge, STAGE_DIAGNOSE);
    } else {
        enter(judge, STAGE_DONE);
    }
}

// Running out of time on a large input says nothing of why the answers are wrong.
static bool is_merely_slow(const Judge *judge, const Trial *probe) {
    return judge->best.behaviour.verdict == VERDICT_WRONG_ANSWER &&
           probe->behaviour.verdict == VERDICT_TIME_LIMIT &&
           probe->test.input.length > LARGE_INPUT_BYTES;
}

static void record_result(Judge *judge, const Trial *trial) {
    judge->runs++;
    if (judge->stage == STAGE_FIND) {
        record_case(judge, trial);
    } else if (judge->stage == STAGE_SHRINK) {
        record_proposal(judge, trial);
    } else if (judge->stage == STAGE_CONFIRM) {
        record_repeat(judge, trial);
    } else if (!is_merely_slow(judge, trial)) {
        diagnose_observe(&judge->diagnosis, &trial->test, trial->behaviour, &judge->reading);
    }
}

// Returns NULL if no trial can be made just now.
static Trial *add_trial(Judge *judge) {
    int out = judge->newest - judge->oldest;
    bool ends_batch = judge->stage == STAGE_DIAGNOSE && judge->made % PROBES_AT_ONCE == 0;
    if (judge->has_made_all || out == JUDGE_WINDOW || (ends_batch && out > 0)) {
        return NULL;
    }
    Trial *trial = slot_for(judge, judge->newest);
    if (is_out_of_time(judge) || !make_trial(judge, trial)) {
        judge->ran_out_of_time |= judge->stage == STAGE_FIND && judge->made < judge->request.cases;
        judge->has_made_all = true;
        return NULL;
    }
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
        end_stage(judge);
    }
    return NULL;
}

bool judge_awaits(const Judge *judge, int ticket) {
    return ticket >= judge->oldest && ticket < judge->newest &&
           judge->window[ticket % JUDGE_WINDOW].state == TRIAL_RUNNING;
}

// A failure in a warm runtime is no verdict until a fresh process shows it too. That waits until
// its turn, because an earlier failure would make it needless.
static bool needs_plain_run(const Judge *judge, const Trial *trial) {
    return judge->stage == STAGE_FIND && trial->was_warm &&
           trial->behaviour.verdict != VERDICT_ACCEPTED;
}

void judge_report(Judge *judge, int ticket, const Execution *execution, int64_t now) {
    judge->now = now;
    if (!judge_awaits(judge, ticket)) {
        return;
    }
    Trial *reported = slot_for(judge, ticket);

    trial_end(reported, execution);
    if (judge->stage == STAGE_CONFIRM) {
        Reading *reading = &judge->reading;
        read_canonical(reading, judge->request.judging->problem, text_slice(&reported->test.input));
        judge->divergence = trace_compare(judge->request.judging, reading->input, execution->errors,
                                          &reading->scratch);
    }
    judge->warm_false_failures +=
        reported->is_retried && reported->behaviour.verdict == VERDICT_ACCEPTED;
    while (judge->oldest < judge->newest && slot_for(judge, judge->oldest)->state == TRIAL_ENDED) {
        Trial *trial = slot_for(judge, judge->oldest);
        if (needs_plain_run(judge, trial)) {
            trial->state = TRIAL_WAITING;
            trial->must_be_plain = trial->is_retried = true;
            return;
        }
        judge->oldest++;
        record_result(judge, trial);
        case_clear(&trial->test);
    }
}

Verdict judge_verdict(const Judge *judge) {
    return judge->has_failed ? judge->best.behaviour.verdict : VERDICT_ACCEPTED;
}

int judge_progress(const Judge *judge) {
    int64_t spent = judge->now - judge->stage_began;
    int64_t by_time = stage_budget(judge) > 0 ? 1000 * spent / stage_budget(judge) : 0;
    int64_t by_count =
        judge->stage == STAGE_FIND ? INT64_C(1000) * judge->cases_run / judge->request.cases : 0;
    if (has_required_cases_left(judge)) {
        int required = cases_required_count(judge->request.judging);
        by_time = smaller((int)by_time, 1000 * judge->cases_run / required);
    }
    return smaller((int)(by_time > by_count ? by_time : by_count), 1000);
}

const char *stage_name(Stage stage) {
    static const char *const names[] = {"find", "shrink", "confirm", "diagnose", "done"};
    return names[stage];
}

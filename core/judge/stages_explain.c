#include "free/problem.h"
#include "judge/stages.h"

#include <string.h>

enum {
    DIAGNOSE_MILLISECONDS = 5000,
    DIAGNOSE_TIME_OUT_MILLISECONDS = 1500,
    BUDGETS_FOR_AN_OPEN_CANDIDATE = 3,
    DESCRIBE_MILLISECONDS = 2000,
    NEAREST_MILLISECONDS = 1000,
    LARGE_INPUT_BYTES = 2000
};

static bool is_exhausted(const Judge *judge) {
    return is_exhaustion(judge->best.behaviour.verdict);
}

void explaining_start(Judge *judge) {
    const Judging *judging = judge->request.judging;
    // Inputs that the format alone makes may break what a generator keeps.
    if (judge->is_erratic || judge->extra.is_only_fault || judging->has_generator ||
        !read_canonical(&judge->reading, judging->problem, text_slice(&judge->best.test.input))) {
        judge_enter(judge, STAGE_DONE);
        return;
    }
    describe_start(&judge->description, judging, &judge->original.test, &judge->best,
                   &judge->reading);
    if (problem_is_free(judging->problem)) {
        judge_enter(judge, is_exhausted(judge) ? STAGE_DONE : STAGE_DESCRIBE);
        return;
    }
    const Trial *known[] = {&judge->original, &judge->best};
    bool is_same = strcmp(known[0]->test.input.data, known[1]->test.input.data) == 0;
    for (int index = is_same; index < COUNT_OF(known); index++) {
        diagnose_observe(&judge->diagnosis, &known[index]->test, known[index]->behaviour,
                         &judge->reading);
    }
    judge_enter(judge, STAGE_DIAGNOSE);
}

static bool make_probe(Judge *judge, Trial *trial) {
    int budget = is_exhausted(judge) ? DIAGNOSE_TIME_OUT_MILLISECONDS : DIAGNOSE_MILLISECONDS;
    budget *= diagnose_is_open(&judge->diagnosis) ? BUDGETS_FOR_AN_OPEN_CANDIDATE : 1;
    bool should_hang;
    if (stopwatch_share(judge, judge->of_stage, budget) >= 1000 ||
        !diagnose_propose(&judge->diagnosis, &trial->test, &should_hang, &judge->reading)) {
        return false;
    }
    if (should_hang) {
        trial->limit_milliseconds = wait_brief(&judge->waits, SIZE_MAX);
    } else if (!is_exhausted(judge)) {
        trial->limit_milliseconds = judge->request.limit_milliseconds;
    }
    return true;
}

// Running out of time on a large input says nothing of why the answers are wrong.
static bool is_merely_slow(const Judge *judge, const Trial *probe) {
    return judge->best.behaviour.verdict == VERDICT_WRONG_ANSWER &&
           probe->behaviour.verdict == VERDICT_TIME_LIMIT &&
           probe->test.input.length > LARGE_INPUT_BYTES;
}

static void record_probe(Judge *judge, const Trial *trial) {
    if (!is_merely_slow(judge, trial) && !trial->is_unknown) {
        diagnose_observe(&judge->diagnosis, &trial->test, trial->behaviour, &judge->reading);
        if (!is_exhausted(judge)) {
            describe_observe(&judge->description, trial, &judge->reading);
        }
    }
}

static void end_diagnosing(Judge *judge) {
    judge_enter(judge, is_exhausted(judge) ? STAGE_DONE : STAGE_DESCRIBE);
}

const StageRules DIAGNOSE_RULES = {"diagnose", DIAGNOSE_MILLISECONDS, make_probe, record_probe,
                                   end_diagnosing};

static bool make_sample(Judge *judge, Trial *trial) {
    trial->limit_milliseconds = wait_brief(&judge->waits, SIZE_MAX);
    return !describe_has_enough(&judge->description) &&
           stopwatch_share(judge, judge->of_stage, DESCRIBE_MILLISECONDS) < 1000 &&
           describe_propose(&judge->description, &trial->test, &judge->reading);
}

static void end_describing(Judge *judge) {
    nearest_start(&judge->nearest, judge->request.judging, &judge->best.test, &judge->reading);
    judge_enter(judge, STAGE_NEAREST);
}

static void record_sample(Judge *judge, const Trial *trial) {
    if (!trial->is_unknown) {
        describe_observe(&judge->description, trial, &judge->reading);
    }
    if (describe_has_enough(&judge->description)) {
        end_describing(judge);
    }
}

const StageRules DESCRIBE_RULES = {"diagnose", DESCRIBE_MILLISECONDS, make_sample, record_sample,
                                   end_describing};

static bool make_neighbour(Judge *judge, Trial *trial) {
    trial->limit_milliseconds = wait_brief(&judge->waits, judge->best.test.input.length);
    bool ever_passes = judge->cases_run > 1 || judge->description.passes > 0;
    return ever_passes && stopwatch_share(judge, judge->of_stage, NEAREST_MILLISECONDS) < 1000 &&
           nearest_propose(&judge->nearest, &trial->test, &judge->reading);
}

static void finish(Judge *judge) {
    judge_enter(judge, STAGE_DONE);
}

static void record_neighbour(Judge *judge, const Trial *trial) {
    if (trial->behaviour.verdict == VERDICT_ACCEPTED && !trial->is_unknown) {
        nearest_accept(&judge->nearest, &trial->test, &judge->reading);
        finish(judge);
    }
}

const StageRules NEAREST_RULES = {"diagnose", NEAREST_MILLISECONDS, make_neighbour,
                                  record_neighbour, finish};

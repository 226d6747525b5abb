#include "free/problem.h"
#include "judge/stages.h"

#include <string.h>

// A time-out's report is due soon after its limit, most of which goes on its repeat.
enum { SHRINK_MILLISECONDS = 5000, SHRINK_TIME_OUT_MILLISECONDS = 1500, QUICK_REPEATS = 6 };

enum { REDRAW_MILLISECONDS = 3000, MOST_REDRAWS = 600 };

static bool fits_format(Judge *judge) {
    const Problem *problem = judge->request.judging->problem;
    return problem_has_format(problem) &&
           read_canonical(&judge->reading, problem, text_slice(&judge->best.test.input));
}

static void shrink_by_format(Judge *judge) {
    const Judging *judging = judge->request.judging;
    judge->is_unshrunk = !fits_format(judge);
    if (judge->is_unshrunk) {
        judge_enter(judge, STAGE_CONFIRM);
        return;
    }
    shrink_start(&judge->shrinker, judging, judge->best.test.input.data, !judging->has_generator,
                 &judge->reading);
    judge_enter(judge, STAGE_SHRINK);
}

void shrinking_start(Judge *judge) {
    const Judging *judging = judge->request.judging;
    if (judging->has_generator || !fits_format(judge)) {
        judge->redrawn = judge->schedule.cases;
        judge->redrawn.avoids_huge = true;
        judge_enter(judge, STAGE_REDRAW);
    } else {
        shrink_by_format(judge);
    }
}

static bool make_redrawn(Judge *judge, Trial *trial) {
    const Trial *best = &judge->best;
    int budget =
        is_exhaustion(best->behaviour.verdict) ? SHRINK_TIME_OUT_MILLISECONDS : REDRAW_MILLISECONDS;
    trial->must_be_plain |= judge->shrinks_plainly;
    trial->limit_milliseconds = wait_brief(&judge->waits, best->test.input.length);
    return stopwatch_share(judge, judge->of_stage, budget) < 1000 &&
           cases_next_short(&judge->redrawn, judge->original.test.input.length,
                            judge->schedule.cases.drawn + MOST_REDRAWS, &trial->test,
                            &judge->reading);
}

static void record_redrawn(Judge *judge, const Trial *trial) {
    if (fails_alike(judge->original.behaviour, trial->behaviour) &&
        case_is_smaller(&trial->test, &judge->best.test)) {
        trial_copy(&judge->best, trial);
        judge->is_substitute = true;
    }
}

const StageRules REDRAW_RULES = {"shrink", REDRAW_MILLISECONDS, make_redrawn, record_redrawn,
                                 shrink_by_format};

static bool make_proposal(Judge *judge, Trial *trial) {
    const Trial *original = &judge->original;
    bool is_exhausted = is_exhaustion(original->behaviour.verdict);
    int budget = is_exhausted ? SHRINK_TIME_OUT_MILLISECONDS : SHRINK_MILLISECONDS;
    if (stopwatch_share(judge, judge->of_stage, budget) >= 1000 ||
        !shrink_propose(&judge->shrinker, &trial->test, &judge->reading)) {
        return false;
    }
    trial->position = judge->shrinker.position;
    trial->must_be_plain |= judge->shrinks_plainly;
    trial->limit_milliseconds = wait_brief(&judge->waits, original->test.input.length);
    return true;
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

static void end_shrinking(Judge *judge) {
    judge_enter(judge, STAGE_CONFIRM);
}

const StageRules SHRINK_RULES = {"shrink", SHRINK_MILLISECONDS, make_proposal, record_proposal,
                                 end_shrinking};

static bool is_shrunk(const Judge *judge) {
    return strcmp(judge->best.test.input.data, judge->original.test.input.data) != 0;
}

static bool make_repeat(Judge *judge, Trial *trial) {
    const Trial *best = &judge->best;
    int limit = judge->request.limit_milliseconds;
    bool is_quick =
        best->behaviour.verdict <= VERDICT_RUNTIME_ERROR && best->milliseconds < limit / 8;
    case_copy(&trial->test, &best->test);
    judge_ask_reference_again(judge, trial);
    trial->must_be_plain = true;
    trial->limit_milliseconds = is_shrunk(judge) ? limit : wait_with_margin(&judge->waits);
    return judge->made <= (is_quick ? QUICK_REPEATS : 0);
}

static void take_original(Judge *judge) {
    trial_copy(&judge->best, &judge->original);
    judge->is_substitute = false;
}

static void record_repeat_of_exhaustion(Judge *judge, const Trial *trial) {
    Verdict verdict = trial->behaviour.verdict;
    bool is_late = !trial->is_unknown && trial->milliseconds > judge->request.limit_milliseconds;
    if (is_exhaustion(verdict) || (verdict == VERDICT_ACCEPTED && is_late && !is_shrunk(judge))) {
        trial_copy(&judge->best, trial);
        judge->has_failed = true;
        judge->is_borderline = verdict == VERDICT_ACCEPTED;
        judge->best.behaviour.verdict = judge->is_borderline ? VERDICT_TIME_LIMIT : verdict;
    } else if (is_shrunk(judge)) {
        // It only outlasted a brief wait.
        take_original(judge);
        judge_enter(judge, STAGE_CONFIRM);
    } else if (verdict == VERDICT_ACCEPTED) {
        search_resume(judge, trial);
    } else {
        trial_copy(&judge->original, trial);
        search_examine_failure(judge);
    }
}

// A warm runtime may have misled the reference. If not, nothing that it says can be trusted.
static void record_changed_answer(Judge *judge, const Trial *trial) {
    if (!judge->shrinks_plainly && is_shrunk(judge)) {
        take_original(judge);
        judge->shrinks_plainly = true;
        shrinking_start(judge);
    } else {
        supply_count(&judge->supply, trial);
        judge->has_failed = false;
        judge_enter(judge, STAGE_DONE);
    }
}

static void record_repeat(Judge *judge, const Trial *trial) {
    Trial *best = &judge->best;
    bool fails = fails_alike(best->behaviour, trial->behaviour);
    if (trial->stopped_by == PROGRAM_REFERENCE) {
        record_changed_answer(judge, trial);
    } else if (is_exhaustion(best->behaviour.verdict)) {
        record_repeat_of_exhaustion(judge, trial);
    } else if (!best->was_warm) {
        // Time varies with the machine, so a late repeat is no sign of an erratic program.
        judge->is_erratic |= !trial->is_unknown && trial->behaviour.verdict != VERDICT_TIME_LIMIT &&
                             (!fails || trial->behaviour.output != best->behaviour.output);
    } else if (fails) {
        trial_copy(best, trial);
    } else {
        take_original(judge);
        judge->shrinks_plainly = true;
        shrinking_start(judge);
    }
}

const StageRules CONFIRM_RULES = {"confirm", 0, make_repeat, record_repeat, explaining_start};

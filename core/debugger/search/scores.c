#include "debugger/search/scores.h"

#include "debugger/search/running_value.h"

enum { NO_VARIABLE = -1 };

bool is_score(const Winner *winner, int number) {
    // Beside a choice of cells, -1 is no score: it says that no choice works.
    return winner->goal != GOAL_NONE && (winner->kind == WINNER_SCORE || number >= 0);
}

static bool has_finished(const Recording *recording, Scores scores) {
    return scores.is_printed && recording->end == RECORDING_WHOLE;
}

static bool find_printed(const Recording *recording, const Winner *winner, Scores scores,
                         BestSoFar *best) {
    return is_score(winner, scores.printed) &&
           find_best_so_far(recording, winner->goal, scores.printed, scores.right, best);
}

typedef enum { BEST_UNKNOWN, BEST_PRINTED, BEST_RIGHT } BestScore;

// A variable is better evidence than what a function returns, so it is looked for first.
static BestScore find_best(const Recording *recording, const Winner *winner, Scores scores,
                           BestSoFar *best) {
    Goal goal = winner->goal;
    if (!has_finished(recording, scores)) {
        return BEST_UNKNOWN;
    }
    if (find_printed(recording, winner, scores, best)) {
        return BEST_PRINTED;
    }
    if (find_best_so_far(recording, goal, scores.right, scores.right, best)) {
        return BEST_RIGHT;
    }
    // Beside a choice of cells, a function often returns the count of the other cells.
    if (winner->kind != WINNER_SCORE) {
        return BEST_UNKNOWN;
    }
    return find_best_result(recording, goal, scores.printed, best) ? BEST_PRINTED
           : find_best_result(recording, goal, scores.right, best) ? BEST_RIGHT
                                                                   : BEST_UNKNOWN;
}

static bool follow_stages(const Recording *recording, const Winner *winner, Scores scores,
                          const BestSoFar *best, CandidateFinding *finding) {
    RunningValue running;
    int score = scores.is_printed ? scores.printed : scores.right;
    // A search that returns its scores need have no running value, so one stage may be chance.
    if (winner->stage_count < 2 ||
        !find_running_value(recording, winner, score, best->variable, &running) ||
        (best->is_returned && running.reached < 2)) {
        return false;
    }
    finding->variable = running.variable;
    finding->reached = running.reached;
    for (int stage = 0; stage < running.reached; stage++) {
        finding->moments[stage] = moment_after_change(recording, running.changes[stage]);
    }
    return true;
}

void find_score(const Recording *recording, const Winner *winner, Scores scores,
                CandidateFinding *finding) {
    clear_finding(finding);
    BestSoFar best = {.variable = NO_VARIABLE};
    BestScore found = find_best(recording, winner, scores, &best);
    bool falls_short = found == BEST_PRINTED && !beats(scores.printed, scores.right, winner->goal);
    if (found == BEST_RIGHT) {
        finding->outcome = CANDIDATE_TRIED;
        finding->variable = best.variable;
        finding->is_returned = best.is_returned;
        finding->reached = winner->stage_count;
        finding->moments[winner->stage_count - 1] = best.last_gain;
    } else if (follow_stages(recording, winner, scores, &best, finding)) {
        finding->outcome = finding->reached == winner->stage_count ? CANDIDATE_TRIED
                           : falls_short                           ? CANDIDATE_NEVER
                                                                   : CANDIDATE_UNSURE;
    } else if (falls_short) {
        finding->outcome = CANDIDATE_NEVER;
        finding->variable = best.variable;
        finding->is_returned = best.is_returned;
    }
}

bool find_excess(const Recording *recording, const Winner *winner, Scores scores, BestSoFar *best) {
    return is_score(winner, scores.right) && beats(scores.printed, scores.right, winner->goal) &&
           has_finished(recording, scores) && find_printed(recording, winner, scores, best) &&
           best->excess_moment != NOT_REACHED;
}

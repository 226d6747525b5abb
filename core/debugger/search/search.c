#include "debugger/search/search.h"

#include "debugger/search/candidate.h"
#include "debugger/search/distances.h"
#include "debugger/search/scores.h"
#include "debugger/search/stages.h"

static void report_distance(const Recording *recording, const Winner *winner,
                            const WrongDistance *wrong, Phrases phrases, Json *json) {
    static const char *const ids[2][2] = {{"no_count", "wrong_count"},
                                          {"no_distance", "wrong_distance"}};
    const char *variable = recording_text(recording, wrong->variable).data;
    int line = line_of_moment(recording, wrong->moment);
    json_begin_object(json, "distance");
    json_string(json, "variable", variable);
    json_int(json, "index", wrong->index);
    json_int(json, "step", winner->distances[wrong->square].step);
    json_int(json, "moment", wrong->moment);
    if (wrong->is_set) {
        json_int(json, "line", line);
    }
    Message message = MESSAGE(ids[wrong->is_in_array][wrong->is_set], WORDS("variable", variable),
                              NUMBER("index", wrong->index), NUMBER("held", wrong->held),
                              NUMBER("right", wrong->right), NUMBER("line", line));
    report_sentence(phrases, "search", &message, "text", json);
    json_end_object(json);
}

static const char *sentence_id(const Winner *winner, const CandidateFinding *finding) {
    bool is_choice = winner->kind == WINNER_CELLS;
    if (finding->outcome == CANDIDATE_NEVER && is_choice) {
        // Where the cells follow from the choice, they may have been worked out wrongly.
        return winner->choice_size > 0 ? "never" : "never_marked";
    }
    if (finding->outcome == CANDIDATE_NEVER) {
        return finding->reached == 1 ? "never_first" : "never_next";
    }
    if (finding->outcome == CANDIDATE_TRIED) {
        return is_choice                                ? "tried"
               : finding->reached < winner->stage_count ? "all_but_last"
                                                        : "all";
    }
    return finding->reached > 1 ? "unsure_next" : "unsure";
}

// The first line on which two answers of whole numbers differ, or else the first of all.
static Scores first_wrong_score(Slice answer, Slice output, int *line) {
    Scores scores = {0};
    Slice all = answer;
    for (*line = 0; take_integer(&answer, &scores.right); ++*line) {
        scores.is_printed = take_integer(&output, &scores.printed);
        if (!scores.is_printed || scores.printed != scores.right) {
            return scores;
        }
    }
    *line = 0;
    scores.is_printed = false;
    take_integer(&all, &scores.right);
    return scores;
}

static void report_excess(const Recording *recording, const Run *run, Scores scores,
                          const BestSoFar *best, Phrases phrases, Json *json) {
    const char *variable = recording_text(recording, best->variable).data;
    int moment = best->excess_moment;
    int line = line_of_moment(recording, moment);
    json_begin_object(json, "excess");
    json_string(json, "variable", variable);
    json_int(json, "step", run->last_step);
    json_int(json, "moment", moment);
    json_int(json, "line", line);
    Message message = MESSAGE("excess", WORDS("variable", variable), NUMBER("held", best->excess),
                              NUMBER("right", scores.right), NUMBER("line", line));
    report_sentence(phrases, "search", &message, "text", json);
    json_end_object(json);
}

static Message score_sentence(const Recording *recording, const Winner *winner, Scores scores,
                              const CandidateFinding *finding) {
    const char *variable = recording_text(recording, finding->variable).data;
    bool has_stopped = within(finding->reached, RANGE(1, winner->stage_count - 1));
    if (has_stopped) {
        return MESSAGE(finding->outcome == CANDIDATE_NEVER ? "never_value" : "unsure_value",
                       WORDS("variable", variable),
                       NUMBER("held", winner->scores[finding->reached - 1]),
                       NUMBER("next", winner->scores[finding->reached]));
    }
    static const char *const ids[2][3] = {{"unsure_score", "held_score", "never_score"},
                                          {"unsure_score", "held_result", "never_result"}};
    return MESSAGE(ids[finding->is_returned][finding->outcome], WORDS("variable", variable),
                   NUMBER("right", scores.right));
}

static Message candidate_sentence(const Recording *recording, const Winner *winner,
                                  const CandidateFinding *finding) {
    return MESSAGE(sentence_id(winner, finding),
                   WORDS("variable", recording_text(recording, finding->variable).data),
                   NUMBER("moves", finding->reached - 1), NUMBER("next", finding->reached));
}

// The candidate itself says more than its score, so it is looked for first.
static Message find_winner(Recording *recording, const Winner *winner, const Run *run,
                           Scores scores, bool is_wrong, CandidateFinding *finding) {
    if (winner->kind != WINNER_SCORE) {
        find_candidate(recording, winner, run->state, is_wrong, finding);
        if (finding->outcome != CANDIDATE_UNSURE || !is_score(winner, scores.right)) {
            return candidate_sentence(recording, winner, finding);
        }
    }
    find_score(recording, winner, scores, finding);
    return score_sentence(recording, winner, scores, finding);
}

void report_search(Recording *recording, const Judging *judging, Run *run, Verdict verdict,
                   Slice output, Phrases phrases, Json *json) {
    static const char *const outcomes[] = {"unsure", "tried", "never"};
    Winner winner = {0};
    Scores scores = first_wrong_score(text_slice(&run->answer), output, &winner.answer_line);
    if (judging->winner) {
        run_seek(run, run->last_step);
        judging->winner(run->input, run->state, &winner);
    }
    if (winner.kind == WINNER_NONE) {
        return;
    }
    // A program that is right may have found another candidate that is as good.
    bool is_right = verdict == VERDICT_ACCEPTED;
    bool is_wrong = verdict == VERDICT_WRONG_ANSWER;
    scores.is_printed &= is_wrong;
    CandidateFinding finding;
    Message message = find_winner(recording, &winner, run, scores, is_wrong, &finding);
    json_begin_object(json, "found");
    json_string(json, "outcome", is_right ? "right" : outcomes[finding.outcome]);
    json_int(json, "reached", finding.reached);
    json_bool(json, "isFlat", winner.kind == WINNER_SQUARES);
    report_sentence(phrases, "search", is_right ? &PLAIN_MESSAGE("right") : &message, "text", json);
    json_begin_array(json, "stages");
    for (int stage = 0; stage < winner.stage_count; stage++) {
        report_stage(run, &winner, stage, finding.moments[stage], json);
    }
    json_end_array(json);
    WrongDistance wrong;
    if (is_wrong && winner.kind == WINNER_SQUARES &&
        find_wrong_distance(recording, &winner, &wrong)) {
        report_distance(recording, &winner, &wrong, phrases, json);
    }
    BestSoFar best;
    if (find_excess(recording, &winner, scores, &best)) {
        report_excess(recording, run, scores, &best, phrases, json);
    }
    json_end_object(json);
}

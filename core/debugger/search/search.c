#include "debugger/search/search.h"

#include "debugger/search/candidate.h"
#include "debugger/search/distances.h"

#include <string.h>

static void report_cell_text(const Winner *winner, int stage, Cell cell, Json *json) {
    const WinnerGrid *grid =
        winner->kind == WINNER_BOARDS ? &winner->boards[stage] : &winner->board;
    int code =
        winner->kind == WINNER_SQUARES ? winner->squares[cell.col] : grid->at[cell.row][cell.col];
    for (int piece = 0; piece < WINNER_PIECE_COUNT && winner->kind == WINNER_PIECES; piece++) {
        if (same_cell(cell, winner->pieces[stage][piece])) {
            code = (int)strlen(winner->letters) - WINNER_PIECE_COUNT + piece;
        }
    }
    char buffer[16];
    Text text = text_over(buffer, sizeof buffer);
    if (winner->letters) {
        text_add_char(&text, winner->letters[code]);
    } else {
        text_add_int(&text, code);
    }
    json_string(json, NULL, text.data);
}

static bool is_outlined(const Winner *winner, int stage, Cell cell) {
    if (winner->kind == WINNER_PIECES) {
        return same_cell(cell, winner->pieces[stage][0]) ||
               same_cell(cell, winner->pieces[stage][1]);
    }
    return winner->kind == WINNER_SQUARES ? cell.col == stage
                                          : winner->chosen.at[cell.row][cell.col];
}

// Squares are drawn as one row, which has a cell for each stage.
static void report_stage(const Winner *winner, int stage, int moment, Json *json) {
    int rows = winner->kind == WINNER_SQUARES ? 1 : winner->rows;
    int cols = winner->kind == WINNER_SQUARES ? winner->stage_count : winner->cols;
    json_begin_object(json, NULL);
    if (moment != NOT_REACHED) {
        json_int(json, "moment", moment);
    }
    json_begin_array(json, "rows");
    for (int row = 0; row < rows; row++) {
        json_begin_array(json, NULL);
        for (int col = 0; col < cols; col++) {
            report_cell_text(winner, stage, (Cell){row, col}, json);
        }
        json_end_array(json);
    }
    json_end_array(json);
    json_begin_array(json, "outlined");
    for (int place = 0; place < rows * cols; place++) {
        if (is_outlined(winner, stage, (Cell){place / cols, place % cols})) {
            json_begin_object(json, NULL);
            json_int(json, "row", place / cols);
            json_int(json, "col", place % cols);
            json_end_object(json);
        }
    }
    json_end_array(json);
    json_end_object(json);
}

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

void report_search(Recording *recording, const Judging *judging, Run *run, Verdict verdict,
                   Phrases phrases, Json *json) {
    static const char *const outcomes[] = {"unsure", "tried", "never"};
    Winner winner = {0};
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
    CandidateFinding finding;
    find_candidate(recording, &winner, run->state, is_wrong, &finding);
    json_begin_object(json, "found");
    json_string(json, "outcome", is_right ? "right" : outcomes[finding.outcome]);
    json_int(json, "reached", finding.reached);
    json_bool(json, "isFlat", winner.kind == WINNER_SQUARES);
    Message message =
        MESSAGE(is_right ? "right" : sentence_id(&winner, &finding),
                WORDS("variable", recording_text(recording, finding.variable).data),
                NUMBER("moves", finding.reached - 1), NUMBER("next", finding.reached));
    report_sentence(phrases, "search", &message, "text", json);
    json_begin_array(json, "stages");
    for (int stage = 0; stage < winner.stage_count; stage++) {
        report_stage(&winner, stage, finding.moments[stage], json);
    }
    json_end_array(json);
    WrongDistance wrong;
    if (is_wrong && winner.kind == WINNER_SQUARES &&
        find_wrong_distance(recording, &winner, &wrong)) {
        report_distance(recording, &winner, &wrong, phrases, json);
    }
    json_end_object(json);
}

#include "marbles.h"

enum { MOST_QUEUED_SHOWN = 4 };

static bool has_tries(const State *state) {
    return state->front > 0 && state->tilts_played == 0 && state->outcome <= MARBLES_WON;
}

// The position on the board.
static Position shown(const State *state) {
    if (state->tilts_played == 0) {
        return state->queue[has_tries(state) ? state->front - 1 : 0];
    }
    Position position = state->queue[state->back - 1];
    while (position.tilts > state->tilts_played) {
        position = state->queue[position.parent];
    }
    return position;
}

Message marbles_narrate(const Input *input, const State *state) {
    static const char *const ids[] = {"searched", "found", "capped", "stuck"};
    Position position = shown(state);
    Position newest = state->queue[state->back - 1];
    if (state->tilts_played > 0) {
        return MESSAGE(position.tilts == newest.tilts ? "escaped" : "tilted",
                       NUMBER("tilts", position.tilts),
                       TERM("way", direction_name((Direction)position.last_tilt)));
    }
    int added = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        added += state->tried[direction].verdict == TILT_QUEUED;
    }
    const char *id = state->outcome == MARBLES_SEARCHING && added == 0 ? "searched_in_vain"
                                                                       : ids[state->outcome];
    int tilts = state->outcome == MARBLES_SEARCHING ? position.tilts : newest.tilts;
    return MESSAGE(state->front == 0 ? "started" : id, NUMBER("tilts", tilts),
                   NUMBER("added", added), NUMBER("seen", state->back),
                   TERM("way", direction_name((Direction)newest.last_tilt)));
}

const char *marbles_mark(const State *state) {
    return state->outcome != MARBLES_SEARCHING && state->tilts_played == 0 ? "settled" : NULL;
}

void marbles_view_setup(const Input *input, View *view) {
    const Board *board = &input->board;
    json_int(json, "rows", board->rows);
    json_int(json, "cols", board->cols);
    json_cell_from_one(json, "hole", board_find(board, MARBLES_HOLE));
    json_begin_array(json, "walls");
    FOR_EACH_CELL(cell, board) {
        if (BOARD_AT(board, cell) == MARBLES_WALL) {
            json_cell_from_one(json, NULL, cell);
        }
    }
    json_end_array(json);
}

static void view_marbles(Marbles marbles, View *view) {
    json_cell_from_one(json, "red", marbles.red);
    json_cell_from_one(json, "blue", marbles.blue);
}

static void view_tries(const State *state, View *view) {
    static const char *const verdicts[] = {"queued", "seen", "blue_drops", "wins", "untried"};
    json_begin_array(json, "tries");
    for (int direction = 0; has_tries(state) && direction < DIRECTION_COUNT; direction++) {
        json_begin_object(json, NULL);
        json_string(json, "way", direction_name((Direction)direction));
        view_marbles(state->tried[direction].after, json);
        json_string(json, "verdict", verdicts[state->tried[direction].verdict]);
        json_end_object(json);
    }
    json_end_array(json);
}

// The tilts that lead to it, from the first.
static void view_ways(const State *state, Position position, View *view) {
    Direction ways[UINT8_MAX];
    for (Position back = position; back.tilts > 0; back = state->queue[back.parent]) {
        ways[back.tilts - 1] = (Direction)back.last_tilt;
    }
    json_begin_array(json, "ways");
    for (int index = 0; index < position.tilts; index++) {
        json_string(json, NULL, direction_name(ways[index]));
    }
    json_end_array(json);
}

void marbles_view_state(const Input *input, const State *state, View *view) {
    Position position = shown(state);
    view_marbles(marbles_at(position), json);
    json_cell_from_one(json, "redFrom", marbles_at(state->queue[position.parent]).red);
    json_cell_from_one(json, "blueFrom", marbles_at(state->queue[position.parent]).blue);
    view_ways(state, position, json);
    view_tries(state, json);
    json_int(json, "tiltsPlayed", state->tilts_played);
    json_int(json, "seen", state->back);
    json_int(json, "queued", state->back - state->front);
    json_begin_array(json, "queue");
    for (int slot = state->front; slot < smaller(state->back, state->front + MOST_QUEUED_SHOWN);
         slot++) {
        json_begin_object(json, NULL);
        view_marbles(marbles_at(state->queue[slot]), json);
        json_int(json, "tilts", state->queue[slot].tilts);
        json_end_object(json);
    }
    json_end_array(json);
}

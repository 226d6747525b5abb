#include "marbles.h"

enum { MOST_QUEUED_SHOWN = 4 };

static bool has_tries(const State *state) {
    return state->front > 0 && state->tilts_played == 0 && state->outcome <= MARBLES_WON;
}

// The position last taken from the queue, or the one that the replay has reached.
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
    SHOW(view, AS_NUMBER("rows", board->rows), AS_NUMBER("cols", board->cols),
         AS_CELL("hole", board_find(board, MARBLES_HOLE)));
    begin_list(view, "walls");
    FOR_EACH_CELL(cell, board) {
        if (BOARD_AT(board, cell) == MARBLES_WALL) {
            SHOW(view, AS_CELL(NULL, cell));
        }
    }
    end_list(view);
}

static void show_tries(View *view, const State *state) {
    static const char *const verdicts[] = {"queued", "seen", "blue_drops", "wins", "untried"};
    begin_list(view, "tries");
    for (Direction direction = NORTH; has_tries(state) && direction <= WEST; direction++) {
        Tilt tilt = state->tried[direction];
        SHOW_ITEM(view, AS_DIRECTION("way", direction), AS_CELL("red", tilt.after.red),
                  AS_CELL("blue", tilt.after.blue), AS_WORD("verdict", verdicts, tilt.verdict));
    }
    end_list(view);
}

// The tilts that lead to the position, from the first.
static void show_tilts_to(View *view, const State *state, Position position) {
    if (position.tilts > 0) {
        show_tilts_to(view, state, state->queue[position.parent]);
        SHOW(view, AS_DIRECTION(NULL, position.last_tilt));
    }
}

static void show_queue(View *view, const State *state) {
    int end = smaller(state->back, state->front + MOST_QUEUED_SHOWN);
    begin_list(view, "queue");
    for (int slot = state->front; slot < end; slot++) {
        Marbles marbles = marbles_at(state->queue[slot]);
        SHOW_ITEM(view, AS_CELL("red", marbles.red), AS_CELL("blue", marbles.blue),
                  AS_NUMBER("tilts", state->queue[slot].tilts));
    }
    end_list(view);
}

void marbles_view_state(const Input *input, const State *state, View *view) {
    Position position = shown(state);
    Marbles marbles = marbles_at(position);
    Marbles before = marbles_at(state->queue[position.parent]);
    SHOW(view, AS_CELL("red", marbles.red), AS_CELL("blue", marbles.blue),
         AS_CELL("redFrom", before.red), AS_CELL("blueFrom", before.blue));
    begin_list(view, "ways");
    show_tilts_to(view, state, position);
    end_list(view);
    show_tries(view, state);
    SHOW(view, AS_NUMBER("tiltsPlayed", state->tilts_played), AS_NUMBER("seen", state->back),
         AS_NUMBER("queued", state->back - state->front));
    show_queue(view, state);
}

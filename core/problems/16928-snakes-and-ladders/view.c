#include "ladders.h"

static int cell_searched(const State *state) {
    return state->queue[state->queue_front - 1];
}

static Message narrate_search(const State *state) {
    int cell = cell_searched(state);
    int added = 0;
    for (int slot = state->queue_front; slot < state->queue_back; slot++) {
        added += state->came_from[state->queue[slot]] == cell;
    }
    const char *id = added > 0 ? "searched" : "searched_in_vain";
    if (ladders_search_over(state)) {
        id = state->visited[LADDERS_GOAL] ? "found_goal" : "ran_out";
    }
    return MESSAGE(id, NUMBER("cell", cell), NUMBER("distance", state->distance[cell]),
                   NUMBER("added", added), NUMBER("rolls", state->distance[cell] + 1));
}

// A roll leads to `via`, and a jump from there to `to`.
typedef struct {
    int from;
    int via;
    int to;
} Move;

static Move move_of_route(const State *state, int rolls) {
    int from = state->route[rolls - 1];
    int to = state->route[rolls];
    return (Move){from, from + state->came_by_roll[to], to};
}

static Message narrate_roll(const State *state) {
    Move move = move_of_route(state, state->rolls_played);
    const char *id = move.to > move.via ? "climbed" : "slid";
    if (move.to == move.via) {
        id = move.to == LADDERS_GOAL ? "arrived" : "rolled";
    }
    return MESSAGE(id, NUMBER("rolls", state->rolls_played), NUMBER("roll", move.via - move.from),
                   NUMBER("from", move.from), NUMBER("via", move.via), NUMBER("to", move.to));
}

Message ladders_narrate(const Input *input, const State *state) {
    if (state->queue_front == 0) {
        return MESSAGE("started", NUMBER("cell", state->queue[0]));
    }
    return state->rolls_played > 0 ? narrate_roll(state) : narrate_search(state);
}

const char *ladders_mark(const State *state) {
    if (state->rolls_played == 0) {
        return state->visited[LADDERS_GOAL] ? "found" : NULL;
    }
    Move move = move_of_route(state, state->rolls_played);
    const char *jump = move.to > move.via ? "ladder" : "snake";
    return move.to == move.via ? NULL : jump;
}

// Every snake is made to lead back to the start, so no best route takes one.
static int fewest_rolls_avoiding_snakes(Input input) {
    for (int cell = LADDERS_START; cell <= LADDERS_GOAL; cell++) {
        if (input.jump_to[cell] && input.jump_to[cell] < cell) {
            input.jump_to[cell] = LADDERS_START;
        }
    }
    return ladders_fewest_rolls(&input);
}

void ladders_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("rollsAvoidingSnakes", fewest_rolls_avoiding_snakes(*input)));
    begin_list(view, "jumps");
    for (int cell = LADDERS_START; cell <= LADDERS_GOAL; cell++) {
        if (input->jump_to[cell]) {
            SHOW_ITEM(view, AS_NUMBER("from", cell), AS_NUMBER("to", input->jump_to[cell]));
        }
    }
    end_list(view);
}

static void show_tries(const Input *input, const State *state, View *view) {
    enum { PAST_GOAL, QUEUED, VISITED };
    static const char *const verdicts[] = {"past_goal", "queued", "visited"};
    int cell = cell_searched(state);
    begin_list(view, "tries");
    for (int roll = 1; roll <= LADDERS_MAX_ROLL; roll++) {
        int via = cell + roll;
        int to = via;
        int verdict = PAST_GOAL;
        if (via <= LADDERS_GOAL) {
            to = ladders_landing(input, via);
            bool is_new = state->came_from[to] == cell && state->came_by_roll[to] == roll;
            verdict = is_new ? QUEUED : VISITED;
        }
        // Only mistaken rules leave a roll untried.
        if (verdict == PAST_GOAL || state->visited[to]) {
            SHOW_ITEM(view, AS_NUMBER("roll", roll), AS_NUMBER("via", via), AS_NUMBER("to", to),
                      AS_WORD("verdict", verdicts, verdict));
        }
    }
    end_list(view);
}

void ladders_view_state(const Input *input, const State *state, View *view) {
    begin_list(view, "visited");
    for (int slot = 0; slot < state->queue_back; slot++) {
        int cell = state->queue[slot];
        SHOW_ITEM(view, AS_NUMBER("cell", cell), AS_NUMBER("distance", state->distance[cell]));
    }
    end_list(view);
    SHOW(view, AS_SEQUENCE("queue", state->queue + state->queue_front,
                           state->queue_back - state->queue_front));
    if (state->queue_front > 0 && state->rolls_played == 0) {
        SHOW(view, AS_NUMBER("searching", cell_searched(state)));
        show_tries(input, state, view);
    }
    begin_list(view, "route");
    for (int rolls = 1; rolls <= state->distance[LADDERS_GOAL]; rolls++) {
        Move move = move_of_route(state, rolls);
        SHOW_ITEM(view, AS_NUMBER("from", move.from), AS_NUMBER("roll", move.via - move.from),
                  AS_NUMBER("via", move.via), AS_NUMBER("to", move.to));
    }
    end_list(view);
    SHOW(view, AS_NUMBER("rollsPlayed", state->rolls_played));
}

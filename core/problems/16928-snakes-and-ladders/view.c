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

static Message narrate_roll(const State *state) {
    int from = state->route[state->rolls_played - 1];
    int to = state->route[state->rolls_played];
    int roll = state->came_by_roll[to];
    const char *id = to > from + roll ? "climbed" : "slid";
    if (to == from + roll) {
        id = to == LADDERS_GOAL ? "arrived" : "rolled";
    }
    return MESSAGE(id, NUMBER("rolls", state->rolls_played), NUMBER("roll", roll),
                   NUMBER("from", from), NUMBER("via", from + roll), NUMBER("to", to));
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
    int from = state->route[state->rolls_played - 1];
    int to = state->route[state->rolls_played];
    int via = from + state->came_by_roll[to];
    if (to == via) {
        return NULL;
    }
    return to > via ? "ladder" : "snake";
}

// A snake that leads back to the start is one that no best route takes.
static int fewest_rolls_avoiding_snakes(Input input) {
    for (int cell = LADDERS_START; cell <= LADDERS_GOAL; cell++) {
        if (input.jump_to[cell] && input.jump_to[cell] < cell) {
            input.jump_to[cell] = LADDERS_START;
        }
    }
    return ladders_fewest_rolls(&input);
}

void ladders_view_setup(const Input *input, View *view) {
    json_int(json, "rollsAvoidingSnakes", fewest_rolls_avoiding_snakes(*input));
    json_begin_array(json, "jumps");
    for (int cell = LADDERS_START; cell <= LADDERS_GOAL; cell++) {
        if (input->jump_to[cell]) {
            json_begin_object(json, NULL);
            json_int(json, "from", cell);
            json_int(json, "to", input->jump_to[cell]);
            json_end_object(json);
        }
    }
    json_end_array(json);
}

static void view_route(const State *state, View *view) {
    json_begin_array(json, "route");
    for (int rolls = 1; rolls <= state->distance[LADDERS_GOAL]; rolls++) {
        int from = state->route[rolls - 1];
        int to = state->route[rolls];
        json_begin_object(json, NULL);
        json_int(json, "from", from);
        json_int(json, "roll", state->came_by_roll[to]);
        json_int(json, "via", from + state->came_by_roll[to]);
        json_int(json, "to", to);
        json_end_object(json);
    }
    json_end_array(json);
}

static void view_tries(const Input *input, const State *state, View *view) {
    int cell = cell_searched(state);
    json_begin_array(json, "tries");
    for (int roll = 1; roll <= LADDERS_MAX_ROLL; roll++) {
        int via = cell + roll;
        int to = via <= LADDERS_GOAL ? ladders_landing(input, via) : via;
        // Only mistaken rules leave a roll untried.
        if (via <= LADDERS_GOAL && !state->visited[to]) {
            continue;
        }
        const char *verdict = "past_goal";
        if (via <= LADDERS_GOAL) {
            bool is_new = state->came_from[to] == cell && state->came_by_roll[to] == roll;
            verdict = is_new ? "queued" : "visited";
        }
        json_begin_object(json, NULL);
        json_int(json, "roll", roll);
        json_int(json, "via", via);
        json_int(json, "to", to);
        json_string(json, "verdict", verdict);
        json_end_object(json);
    }
    json_end_array(json);
}

void ladders_view_state(const Input *input, const State *state, View *view) {
    json_begin_array(json, "visited");
    for (int slot = 0; slot < state->queue_back; slot++) {
        json_begin_object(json, NULL);
        json_int(json, "cell", state->queue[slot]);
        json_int(json, "distance", state->distance[state->queue[slot]]);
        json_end_object(json);
    }
    json_end_array(json);
    json_bytes(json, "queue", state->queue + state->queue_front,
               state->queue_back - state->queue_front);
    if (state->queue_front > 0 && state->rolls_played == 0) {
        json_int(json, "searching", cell_searched(state));
        view_tries(input, state, json);
    }
    view_route(state, json);
    json_int(json, "rollsPlayed", state->rolls_played);
}

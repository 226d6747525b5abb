#include "ladders.h"

// Marking a cell as it is queued, not as it leaves, is what keeps it from being queued twice.
void ladders_enqueue(State *state, int cell) {
    state->visited[cell] = true;
    state->queue[state->queue_back++] = (uint8_t)cell;
}

void ladders_start(const Input *input, State *state) {
    ladders_enqueue(state, LADDERS_START);
}

static void trace_route(State *state) {
    int cell = LADDERS_GOAL;
    for (int rolls = state->distance[LADDERS_GOAL]; rolls >= 0; rolls--) {
        state->route[rolls] = (uint8_t)cell;
        cell = state->came_from[cell];
    }
}

void ladders_record_roll(State *state, int from, int roll, int landing) {
    state->distance[landing] = (uint8_t)(state->distance[from] + 1);
    state->came_from[landing] = (uint8_t)from;
    state->came_by_roll[landing] = (uint8_t)roll;
}

void ladders_reach(State *state, int from, int roll, int landing) {
    if (!state->visited[landing]) {
        ladders_record_roll(state, from, roll, landing);
        ladders_enqueue(state, landing);
    }
}

void ladders_expand(const Input *input, State *state, int cell) {
    for (int roll = 1; roll <= LADDERS_MAX_ROLL && cell + roll <= LADDERS_GOAL; roll++) {
        ladders_reach(state, cell, roll, ladders_landing(input, cell + roll));
    }
}

bool ladders_step_by(LaddersExpand *expand, const Input *input, State *state) {
    if (!ladders_search_over(state)) {
        expand(input, state, state->queue[state->queue_front++]);
        if (state->visited[LADDERS_GOAL]) {
            trace_route(state);
        }
        return true;
    }
    if (state->rolls_played == state->distance[LADDERS_GOAL]) {
        return false;
    }
    state->rolls_played++;
    return true;
}

bool ladders_step(const Input *input, State *state) {
    return ladders_step_by(ladders_expand, input, state);
}

static int rolls_needed(const State *state) {
    return state->visited[LADDERS_GOAL] ? state->rolls_played : -1;
}

int ladders_fewest_rolls(const Input *input) {
    State state = {0};
    ladders_start(input, &state);
    while (ladders_step(input, &state)) {
    }
    return rolls_needed(&state);
}

void ladders_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, rolls_needed(state));
}

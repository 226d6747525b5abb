#include "problems/ladders/ladders.h"

PROBLEM_MUST_FIT(LaddersInput, LaddersState);

// Marking a cell as it is queued, not as it leaves, is what keeps it from being queued twice.
static void enqueue(LaddersState *state, int cell) {
    state->visited[cell] = true;
    state->queue[state->queue_back++] = (uint8_t)cell;
}

static void ladders_start(const void *input_memory, void *state_memory) {
    (void)input_memory;
    enqueue(state_memory, LADDERS_START);
}

static void trace_route(LaddersState *state) {
    int cell = LADDERS_GOAL;
    for (int rolls = state->distance[LADDERS_GOAL]; rolls >= 0; rolls--) {
        state->route[rolls] = (uint8_t)cell;
        cell = state->came_from[cell];
    }
}

static void search_next_cell(const LaddersInput *input, LaddersState *state) {
    int cell = state->queue[state->queue_front++];
    for (int roll = 1; roll <= LADDERS_MAX_ROLL && cell + roll <= LADDERS_GOAL; roll++) {
        int landing = ladders_landing(input, cell + roll);
        if (!state->visited[landing]) {
            state->distance[landing] = (uint8_t)(state->distance[cell] + 1);
            state->came_from[landing] = (uint8_t)cell;
            state->came_by_roll[landing] = (uint8_t)roll;
            enqueue(state, landing);
        }
    }
    if (state->visited[LADDERS_GOAL]) {
        trace_route(state);
    }
}

static bool ladders_step(const void *input_memory, void *state_memory) {
    LaddersState *state = state_memory;
    if (!ladders_search_over(state)) {
        search_next_cell(input_memory, state);
        return true;
    }
    if (state->rolls_played == state->distance[LADDERS_GOAL]) {
        return false;
    }
    state->rolls_played++;
    return true;
}

static int rolls_needed(const LaddersState *state) {
    return state->visited[LADDERS_GOAL] ? state->rolls_played : -1;
}

int ladders_fewest_rolls(const LaddersInput *input) {
    LaddersState state = {0};
    ladders_start(input, &state);
    while (ladders_step(input, &state)) {
    }
    return rolls_needed(&state);
}

static void ladders_answer(const void *input_memory, const void *state_memory, Text *out) {
    (void)input_memory;
    TEXT_ADD_LINE(out, rolls_needed(state_memory));
}

const Problem ladders_problem = {
    .id = "16928",
    .name = "ladders",
    .letters = "",
    .input_size = sizeof(LaddersInput),
    .state_size = sizeof(LaddersState),
    .read = ladders_read,
    .start = ladders_start,
    .step = ladders_step,
    .answer = ladders_answer,
    .narrate = ladders_narrate,
    .mark = ladders_mark,
    .view_setup = ladders_view_setup,
    .view_state = ladders_view_state,
    .generate = ladders_generate,
    .edit = ladders_edit,
};

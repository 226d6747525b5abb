#include "conveyor.h"

// Each robot finds the one ahead still in its way.
static bool step_youngest_first(const Input *input, State *state, MistakeState *mistake) {
    if (!conveyor_walks_next(state)) {
        return conveyor_step(input, state);
    }
    conveyor_walk(input, state, state->robots & ~((state->robots | state->worn_out) << 1));
    return true;
}

static bool step_off_after_walk(const Input *input, State *state, MistakeState *mistake) {
    if (state->phase != CONVEYOR_TURNED || !state->robots) {
        return conveyor_step(input, state);
    }
    conveyor_walk(input, state, conveyor_free_robots(state));
    return true;
}

static bool step_last_for_free(const Input *input, State *state, MistakeState *mistake) {
    if (!conveyor_walks_next(state)) {
        return conveyor_step(input, state);
    }
    Positions walkers = conveyor_free_robots(state);
    if (conveyor_has(input, walkers, input->length - 1)) {
        state->durabilities[conveyor_plate_at(input, state, input->length)]++;
    }
    conveyor_walk(input, state, walkers);
    return true;
}

const Mistake conveyor_mistakes[] = {
    {"youngest_first", "4 5/2 2 3 3 2 2 3 1", .step = step_youngest_first},
    {"off_only_after_walk", "3 5/2 2 2 1 2 2", .step = step_off_after_walk},
    {"last_step_free", "3 5/2 2 2 1 2 2", .step = step_last_for_free},
    {0},
};

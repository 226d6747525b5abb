#include "shark.h"

void shark_start(const Input *input, State *state) {
    state->sea = input->sea;
    state->position = shark_find(&state->sea);
    state->size = SHARK_FIRST_SIZE;
    BOARD_AT(&state->sea, state->position) = SHARK_EMPTY;
}

void shark_aim(State *state, Cell target) {
    state->outcome = SHARK_FOUND;
    state->target = target;
    state->target_size = BOARD_AT(&state->sea, target);
}

// Row by row, the first of the nearest is the topmost, and then the leftmost.
void shark_search(State *state, Range passable, Range edible) {
    const Board *sea = &state->sea;
    flood(sea, state->position, passable, &state->distances);
    state->edible = edible;
    state->outcome = SHARK_STOPPED;
    FOR_EACH_CELL(cell, sea) {
        int distance = BOARD_AT(&state->distances, cell);
        if (distance != FLOOD_UNREACHED && within(BOARD_AT(sea, cell), edible) &&
            (state->outcome == SHARK_STOPPED || distance < shark_target_distance(state))) {
            shark_aim(state, cell);
        }
    }
}

void shark_swim(State *state) {
    state->outcome = SHARK_ATE;
    state->seconds += shark_target_distance(state);
    state->position = state->target;
    BOARD_AT(&state->sea, state->position) = SHARK_EMPTY;
}

void shark_grow(State *state, int eaten_after) {
    state->outcome = SHARK_GREW;
    state->size++;
    state->eaten = eaten_after;
}

bool shark_step(const Input *input, State *state) {
    if (state->outcome == SHARK_STOPPED) {
        return false;
    }
    if (state->outcome != SHARK_FOUND) {
        shark_search(state, shark_passable(state->size), shark_edible(state->size));
        return true;
    }
    shark_swim(state);
    if (++state->eaten == state->size) {
        shark_grow(state, 0);
    }
    return true;
}

void shark_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->seconds);
}

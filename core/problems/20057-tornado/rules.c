#include "tornado.h"

void tornado_start(const Input *input, State *state) {
    for (Cell cell = {0}; cell.row < input->size; cell.row++) {
        for (cell.col = 0; cell.col < input->size; cell.col++) {
            TORNADO_SAND(state, cell) = input->sand[cell.row][cell.col];
        }
    }
    state->spiral = spiral_start(input->size);
}

bool tornado_advance(const Input *input, State *state, Direction turned(Direction)) {
    if (state->moves == tornado_last_move(input)) {
        return false;
    }
    spiral_advance(&state->spiral, input->size, turned);
    state->moves++;
    return true;
}

// Empties the cell, and divides its sand into shares.
void tornado_lift(State *state, Cell cell) {
    int lifted = TORNADO_SAND(state, cell);
    int rest = lifted;
    for (int share = 0; share < TORNADO_REST; share++) {
        state->shares[share] = lifted * TORNADO_PATTERN[share].percent / 100;
        rest -= state->shares[share];
    }
    state->shares[TORNADO_REST] = rest;
    state->lifted = lifted;
    state->centre = cell;
    TORNADO_SAND(state, cell) = 0;
}

void tornado_land(const Input *input, State *state) {
    int spilled = 0;
    for (int share = 0; share < TORNADO_SHARES; share++) {
        Cell target = tornado_target(state, share);
        spilled += inside_grid(target, input->size, input->size) ? 0 : state->shares[share];
        TORNADO_SAND(state, target) += state->shares[share];
    }
    state->spilled = spilled;
    state->lost += spilled;
}

bool tornado_step(const Input *input, State *state) {
    if (!tornado_advance(input, state, turned_left)) {
        return false;
    }
    tornado_lift(state, state->spiral.position);
    tornado_land(input, state);
    return true;
}

void tornado_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->lost);
}

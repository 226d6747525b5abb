#include "vacuum.h"

static void clean(State *state) {
    BOARD_AT(&state->room, state->position) = VACUUM_CLEAN;
    state->cleaned++;
}

void vacuum_start(const Input *input, State *state) {
    state->room = input->room;
    state->position = input->start;
    state->facing = input->facing;
    clean(state);
}

bool vacuum_has_dirt_around(const State *state) {
    bool has_dirt = false;
    for (Direction direction = NORTH; direction <= WEST; direction++) {
        has_dirt |= vacuum_sees(state, direction) == VACUUM_DIRTY;
    }
    return has_dirt;
}

void vacuum_advance_if_dirty(State *state) {
    state->outcome = VACUUM_TURNED;
    if (vacuum_sees(state, state->facing) == VACUUM_DIRTY) {
        state->outcome = VACUUM_ADVANCED;
        state->position = neighbour(state->position, state->facing);
        clean(state);
    }
}

static void back_up(State *state) {
    state->outcome = VACUUM_STOPPED;
    if (vacuum_sees(state, reversed(state->facing)) != VACUUM_WALL) {
        state->outcome = VACUUM_BACKED;
        state->position = neighbour(state->position, reversed(state->facing));
    }
}

bool vacuum_step(const Input *input, State *state) {
    if (state->outcome == VACUUM_STOPPED) {
        return false;
    }
    if (vacuum_has_dirt_around(state)) {
        state->facing = turned_left(state->facing);
        vacuum_advance_if_dirty(state);
    } else {
        back_up(state);
    }
    return true;
}

void vacuum_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->cleaned);
}

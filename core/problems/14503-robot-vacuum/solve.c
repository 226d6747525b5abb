#include "problems/vacuum/vacuum.h"

PROBLEM_MUST_FIT(VacuumInput, VacuumState);

static void clean(VacuumState *state) {
    BOARD_AT(&state->room, state->position) = VACUUM_CLEAN;
    state->cleaned++;
}

static void vacuum_start(const void *input_memory, void *state_memory) {
    const VacuumInput *input = input_memory;
    VacuumState *state = state_memory;
    state->room = input->room;
    state->position = input->start;
    state->facing = input->facing;
    clean(state);
}

bool vacuum_has_dirt_around(const VacuumState *state) {
    bool has_dirt = false;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        has_dirt |= vacuum_sees(state, (Direction)direction) == VACUUM_DIRTY;
    }
    return has_dirt;
}

void vacuum_advance_if_dirty(VacuumState *state) {
    state->outcome = VACUUM_TURNED;
    if (vacuum_sees(state, state->facing) == VACUUM_DIRTY) {
        state->outcome = VACUUM_ADVANCED;
        state->position = neighbour(state->position, state->facing);
        clean(state);
    }
}

void vacuum_back_up(VacuumState *state) {
    state->outcome = VACUUM_STOPPED;
    if (vacuum_sees(state, reversed(state->facing)) != VACUUM_WALL) {
        state->outcome = VACUUM_BACKED;
        state->position = neighbour(state->position, reversed(state->facing));
    }
}

bool vacuum_step(const void *input_memory, void *state_memory) {
    (void)input_memory;
    VacuumState *state = state_memory;
    if (state->outcome == VACUUM_STOPPED) {
        return false;
    }
    if (vacuum_has_dirt_around(state)) {
        state->facing = turned_left(state->facing);
        vacuum_advance_if_dirty(state);
    } else {
        vacuum_back_up(state);
    }
    return true;
}

static void vacuum_answer(const void *input, const void *state_memory, Text *out) {
    (void)input;
    TEXT_ADD_LINE(out, ((const VacuumState *)state_memory)->cleaned);
}

const Problem vacuum_problem = {
    .id = "14503",
    .name = "vacuum",
    .letters = "",
    .symbols =
        {{'N', "rows"}, {'M', "cols"}, {'r', "start_row"}, {'c', "start_col"}, {'d', "facing"}},
    .input_size = sizeof(VacuumInput),
    .state_size = sizeof(VacuumState),
    .read = vacuum_read,
    .start = vacuum_start,
    .step = vacuum_step,
    .answer = vacuum_answer,
    .narrate = vacuum_narrate,
    .mark = vacuum_mark,
    .view_setup = vacuum_view_setup,
    .view_state = vacuum_view_state,
    .generate = vacuum_generate,
    .edit = vacuum_edit,
};

// Each model takes the right step, and then does its own phase again from the same grid.
#include "firestorm.h"

static bool step_melting_in_place(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = firestorm_step(input, state);
    // The order matters only once a cell runs out.
    if (state->phase != FIRESTORM_MELT || state->emptied == 0) {
        return stepped;
    }
    Board *ice = &state->ice;
    board_copy(ice, &state->turned);
    state->emptied = 0;
    FOR_EACH_CELL(cell, ice) {
        if (BOARD_AT(ice, cell) == 0) {
            continue;
        }
        int neighbours = 0;
        for (Direction direction = NORTH; direction <= WEST; direction++) {
            neighbours += firestorm_is_icy(ice, neighbour(cell, direction));
        }
        if (neighbours < FIRESTORM_SAFE_NEIGHBOURS) {
            state->emptied += --BOARD_AT(ice, cell) == 0;
        }
    }
    return stepped;
}

static bool step_anticlockwise(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = firestorm_step(input, state);
    if (state->phase == FIRESTORM_TURN && state->level > 0) {
        board_turn_blocks(&state->turned, &state->ice, 1 << state->level, 3);
        state->quarters = -1;
    }
    return stepped;
}

static bool step_skipping_level_zero(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = firestorm_step(input, state);
    if (state->phase == FIRESTORM_MELT && state->level == 0) {
        board_copy(&state->ice, &state->turned);
        state->emptied = 0;
    }
    return stepped;
}

const Mistake firestorm_mistakes[] = {
    {"melts_in_place", "2 1/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 1/1", .step = step_melting_in_place},
    {"turns_anticlockwise", "2 1/0 2 0 0/0 0 0 2/0 0 0 0/0 0 0 0/1", .step = step_anticlockwise},
    {"level_zero_skipped", "2 1/0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0/0",
     .step = step_skipping_level_zero},
    {0},
};

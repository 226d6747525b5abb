// Each model takes the right step, and then does its own phase again.
#include "rainbow.h"

// To later floods, a block that stays marked is as good as black.
static bool step_keeping_marks(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = rainbow_step(input, state);
    if (state->phase != RAINBOW_CHOOSE) {
        return stepped;
    }
    Board unused = state->board;
    Board marks = {0};
    state->chosen = state->group_count = state->member_count = 0;
    FOR_EACH_CELL(cell, &unused) {
        if (BOARD_AT(&unused, cell) > BLOCK_RAINBOW) {
            int member = state->member_count;
            rainbow_add_group(state, &unused, cell, &marks);
            for (; member < state->member_count; member++) {
                unused.at[state->members[member].row][state->members[member].col] = BLOCK_BLACK;
            }
        }
    }
    return stepped;
}

// The groups are listed in the order of their anchors.
static bool step_to_first_anchor(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = rainbow_step(input, state);
    if (state->phase == RAINBOW_CHOOSE) {
        const Group *best = &state->groups[state->chosen];
        state->chosen = 0;
        while (rainbow_deciding_key(best, &state->groups[state->chosen]) < KEY_ROW) {
            state->chosen++;
        }
    }
    return stepped;
}

static bool step_clockwise(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = rainbow_step(input, state);
    if (state->phase == RAINBOW_TURN) {
        board_turn_blocks(&state->board, &state->before, state->board.rows, 1);
        state->quarters = 1;
    }
    return stepped;
}

const Mistake rainbow_mistakes[] = {
    {"rainbows_stay_visited", "3 3/-1 3 0/3 2 0/3 3 -1", .step = step_keeping_marks},
    {"smallest_anchor_wins", "3 3/3 3 3/0 1 2/2 1 1", .step = step_to_first_anchor},
    {"turns_clockwise", "3 3/3 0 -1/3 1 3/1 3 0", .step = step_clockwise},
    {0},
};

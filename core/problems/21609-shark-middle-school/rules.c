#include "rainbow.h"

#include "base/gravity.h"
#include "base/groups.h"

void rainbow_start(const Input *input, State *state) {
    board_copy(&state->board, &input->board);
}

GroupKey rainbow_deciding_key(const Group *first, const Group *second) {
    GroupKey key = KEY_SIZE;
    while (key < KEY_COL && first->keys[key] == second->keys[key]) {
        key++;
    }
    return key;
}

bool rainbow_beats(const Group *first, const Group *second) {
    GroupKey key = rainbow_deciding_key(first, second);
    return first->keys[key] > second->keys[key];
}

static bool joins_colour(int from, int to, Range colour) {
    return to == BLOCK_RAINBOW || to == colour.min;
}

void rainbow_add_group(State *state, const Board *board, Cell anchor, Board *marks) {
    Cell cells[RAINBOW_MAX_CELLS];
    int colour = BOARD_AT(board, anchor);
    // A flood enters cells with any other mark, so each colour can use the same rainbow blocks.
    int size = group_fill(board, anchor, joins_colour, RANGE(colour, colour), marks, colour, cells);
    if (size < 2) {
        return;
    }
    Group *group = &state->groups[state->group_count];
    *group = (Group){{(int16_t)size, 0, (int16_t)anchor.row, (int16_t)anchor.col},
                     (int16_t)state->member_count};
    for (const Cell *cell = cells; cell < cells + size; cell++) {
        if (BOARD_AT(board, *cell) == BLOCK_RAINBOW) {
            group->keys[KEY_RAINBOWS]++;
        }
        state->members[state->member_count].row = (uint8_t)cell->row;
        state->members[state->member_count++].col = (uint8_t)cell->col;
    }
    if (rainbow_beats(group, &state->groups[state->chosen])) {
        state->chosen = state->group_count;
    }
    state->group_count++;
}

// Row by row, the first block of a group that is met is its anchor.
static void choose(State *state) {
    const Board *board = &state->board;
    Board marks = {0};
    state->chosen = state->group_count = state->member_count = 0;
    FOR_EACH_CELL(cell, board) {
        if (BOARD_AT(board, cell) > BLOCK_RAINBOW && BOARD_AT(&marks, cell) == 0) {
            rainbow_add_group(state, board, cell, &marks);
        }
    }
}

static void remove_chosen(State *state) {
    const Group *group = &state->groups[state->chosen];
    int size = group->keys[KEY_SIZE];
    board_copy(&state->before, &state->board);
    for (int index = 0; index < size; index++) {
        Cell cell = rainbow_member(state, group, index);
        BOARD_AT(&state->board, cell) = BLOCK_NONE;
    }
    state->score += size * size;
}

static void fall(State *state) {
    int side = state->board.rows;
    state->fell.rows = state->fell.cols = side;
    for (int col = 0; col < side; col++) {
        int blocks[BOARD_MAX_SIDE];
        int moved[BOARD_MAX_SIDE];
        for (int height = 0; height < side; height++) {
            blocks[height] = state->board.at[side - 1 - height][col];
        }
        close_gaps(blocks, side, BLOCK_NONE, BLOCK_BLACK, moved);
        for (int height = 0; height < side; height++) {
            state->board.at[side - 1 - height][col] = blocks[height];
            state->fell.at[side - 1 - height][col] = moved[height];
        }
    }
}

static void turn(State *state) {
    board_copy(&state->before, &state->board);
    board_turn_blocks(&state->board, &state->before, state->board.rows, 3);
    state->quarters = -1;
}

bool rainbow_step(const Input *input, State *state) {
    if (state->phase == RAINBOW_END) {
        return false;
    }
    state->phase = state->phase == RAINBOW_FALL_AGAIN ? RAINBOW_CHOOSE : state->phase + 1;
    if (state->phase == RAINBOW_CHOOSE) {
        choose(state);
        state->round += state->group_count > 0;
        state->phase = state->group_count > 0 ? RAINBOW_CHOOSE : RAINBOW_END;
    } else if (state->phase == RAINBOW_REMOVE) {
        remove_chosen(state);
    } else if (state->phase == RAINBOW_TURN) {
        turn(state);
    } else {
        fall(state);
    }
    return true;
}

void rainbow_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->score);
}

#include "rainbow.h"

// A wrong anchor shows only where groups tie in blocks and in rainbow blocks.
static void target_anchors(Input *input, Random *random) {
    input->board.rows = random_between(random, 3, 4);
    input->colours = random_between(random, 2, 3);
    rainbow_fill(input, KEY_ROW, random);
}

// The least board on which every rule can change the score.
static void target_small_board(Input *input, Random *random) {
    input->board.rows = 3;
    input->colours = 3;
    rainbow_fill(input, (GroupKey)random_between(random, KEY_SIZE, KEY_RAINBOWS), random);
}

// Rainbow blocks are left with no colour beside them only where most blocks are black.
static void target_lone_rainbows(Input *input, Random *random) {
    int side = random_between(random, 2, 4);
    input->colours = 2;
    board_reset(&input->board, side, side, BLOCK_BLACK);
    board_scatter(&input->board, 40, RANGE(BLOCK_RAINBOW, BLOCK_RAINBOW), random);
    board_scatter(&input->board, 15, RANGE(1, input->colours), random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->groups[state->chosen].keys[KEY_SIZE];
    values[1] = state->score;
    return state->phase == RAINBOW_FALL_AGAIN ? TRACE_DUE : TRACE_UNCOUNTED;
}

// Each program has its own value for an empty cell.
static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {state->board.rows, state->board.cols};
    compare_number(compared, "score", state->score);
    COMPARE_GRID(compared, "blocks", COMPARED_GRID, sides, cell,
                 BOARD_AT(&state->board, cell) == BLOCK_NONE ? ANY_VALUE
                                                             : BOARD_AT(&state->board, cell));
    compared->title = MESSAGE("round", NUMBER("round", state->round));
}

DEFINE_JUDGING(rainbow, .seconds = 1, .megabytes = 1024,
               .targeted = {target_anchors, target_small_board, target_lone_rainbows},
               .mistakes = rainbow_mistakes, .trace = {{"step", "removed", "score"}, trace_values},
               .compared = compared_layers);

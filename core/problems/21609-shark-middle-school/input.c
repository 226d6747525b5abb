#include "rainbow.h"

static const Binding BINDINGS[] = {{BIND("colours", colours)}, {BIND_BOARD("cell", board)}, {0}};

static bool first_choice_reaches(const Input *input, GroupKey key) {
    State state = {0};
    rainbow_start(input, &state);
    rainbow_step(input, &state);
    const Group *second = rainbow_runner_up(&state);
    return second && rainbow_deciding_key(&state.groups[state.chosen], second) >= key;
}

void rainbow_fill(Input *input, GroupKey key, Random *random) {
    enum { TRIES = 12 };
    Board *board = &input->board;
    board->cols = board->rows;
    for (int tries = 0; tries < TRIES; tries++) {
        int rainbows = random_between(random, 5, 25);
        int blacks = random_between(random, 5, 20);
        board_scatter(board, 100, RANGE(1, input->colours), random);
        board_scatter(board, rainbows, RANGE(BLOCK_RAINBOW, BLOCK_RAINBOW), random);
        board_scatter(board, blacks, RANGE(BLOCK_BLACK, BLOCK_BLACK), random);
        if (first_choice_reaches(input, key)) {
            return;
        }
    }
}

// On a board of one or two cells a side, no choice can change the score, so those are rare.
void rainbow_generate(Input *input, Sizing sizing, Random *random) {
    bool is_least = sizing != SIZING_TINY || random_chance(random, 10);
    input->board.rows =
        pick_dimension(sizing, random, (Dimension){is_least ? 1 : 3, 5, 6, 8, BOARD_MAX_SIDE});
    input->colours =
        pick_dimension(sizing, random, (Dimension){is_least ? 1 : 2, 4, 3, 5, RAINBOW_MAX_COLOURS});
    rainbow_fill(input, (GroupKey)random_between(random, KEY_SIZE, KEY_COL), random);
}

DEFINE_PROBLEM(rainbow, .bindings = BINDINGS, .generate = rainbow_generate,
               .view_setup = rainbow_view_setup, .mark = rainbow_mark);

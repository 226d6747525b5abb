#include "tiles.h"

enum { MOST_DRAWS = 12 };

Board tiles_scattered(int side, int percent, Range exponents, Random *random) {
    Board board = {.rows = side, .cols = side};
    board_place(&board, 1, exponents, random);
    board_scatter(&board, percent, exponents, random);
    return board;
}

static int moves_needed(const Input *input) {
    State state = {0};
    tiles_start(input, &state);
    while (!state.is_settled) {
        tiles_step_within(TILES_MOVES, &state);
    }
    return state.best.length;
}

Board tiles_needing(int moves, int side, Range exponents, Random *random) {
    Input input;
    int draws = 0;
    do {
        input.exponents = tiles_scattered(side, random_between(random, 45, 90), exponents, random);
    } while (++draws < MOST_DRAWS && moves_needed(&input) < moves);
    return input.exponents;
}

// Two great tiles that a crowd keeps apart leave hope to the last move, so nothing is pruned.
static Board kept_apart(int side, Random *random) {
    int percent = random_edgy(random, 60, 100);
    Board board = tiles_scattered(side, percent, RANGE(1, random_between(random, 3, 8)), random);
    board.at[0][0] = board.at[side - 1][side - 1] = TILES_MAX_EXPONENT;
    return board;
}

// Tiles of a few neighbouring sizes merge often.
void tiles_generate(Sizing sizing, Random *random, Text *out) {
    int side = pick_dimension(sizing, random, (Dimension){1, 4, 4, 6, TILES_MAX_SIDE});
    Board board;
    if (sizing == SIZING_TINY) {
        int least = random_between(random, 1, 3);
        board =
            tiles_scattered(side, random_between(random, 30, 100), RANGE(least, least + 2), random);
    } else if (sizing == SIZING_MID) {
        board = tiles_needing(TILES_MOVES - 1, side, RANGE(1, 4), random);
    } else if (random_chance(random, 40)) {
        board = kept_apart(side, random);
    } else {
        Range exponents = RANGE(random_between(random, 1, 8), TILES_MAX_EXPONENT);
        board = tiles_scattered(side, random_between(random, 20, 100), exponents, random);
    }
    tiles_write(&board, out);
}

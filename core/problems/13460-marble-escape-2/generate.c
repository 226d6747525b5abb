#include "marbles.h"

#include <stdlib.h>

enum { CHANGES_FOR_A_TILT = 25 };

static int *any_inner_cell(Board *board, Random *random) {
    int row = random_between(random, 1, board->rows - 2);
    return &board->at[row][random_between(random, 1, board->cols - 2)];
}

static void swap(int *first, int *second) {
    int held = *first;
    *first = *second;
    *second = held;
}

// Random boards nearly all take one or two tilts, or cannot be won. So two cells are swapped again
// and again, and a swap is kept unless it leads away from the wanted count.
void marbles_fill(Input *input, int tilts, Random *random) {
    Board *board = &input->board;
    while (!marbles_fit(board)) {
        *(random_chance(random, 50) ? &board->rows : &board->cols) += 1;
    }
    board_fill_edge(board, MARBLES_WALL);
    for (int piece = MARBLES_HOLE; piece <= MARBLES_BLUE; piece++) {
        board_place(board, 1, RANGE(piece, piece), random);
    }
    int inner_cells = (board->rows - 2) * (board->cols - 2);
    int walls = inner_cells * random_between(random, tilts > 0 ? 12 : 0, 35) / 100;
    board_place(board, walls, RANGE(MARBLES_WALL, MARBLES_WALL), random);

    int gap = tilts > 0 ? abs(marbles_fewest_tilts(input) - tilts) : 0;
    for (int changes = CHANGES_FOR_A_TILT * tilts; gap > 0 && changes > 0; changes--) {
        int *first = any_inner_cell(board, random);
        int *second = any_inner_cell(board, random);
        swap(first, second);
        int new_gap = *first == *second ? gap : abs(marbles_fewest_tilts(input) - tilts);
        if (new_gap > gap) {
            swap(first, second);
        }
        gap = smaller(gap, new_gap);
    }
}

void marbles_generate(Input *input, Sizing sizing, Random *random) {
    Dimension side = {MARBLES_MIN_SIDE, 6, 7, 8, BOARD_MAX_SIDE};
    input->board.rows = pick_dimension(sizing, random, side);
    input->board.cols = pick_dimension(sizing, random, side);
    int tilts = sizing == SIZING_MAX   ? random_between(random, 8, MARBLES_MOST_TILTS + 1)
                : sizing == SIZING_MID ? random_between(random, 3, 7)
                                       : random_between(random, 0, 3);
    marbles_fill(input, tilts, random);
}

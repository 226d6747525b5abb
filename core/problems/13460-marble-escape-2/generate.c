#include "marbles.h"

#include <stdlib.h>

enum { PIECE_COUNT = 3, CHANGES_FOR_A_TILT = 25 };

static int inner_cells(Cell sides) {
    return (sides.row - 2) * (sides.col - 2);
}

// The first inner cell with that content, or one off the board.
static Cell find_inner(const Board *board, int content) {
    Cell cell = {0};
    while (cell.row < board->rows &&
           (board_is_edge(board, cell) || BOARD_AT(board, cell) != content)) {
        cell = board_next(board, cell);
    }
    return cell;
}

bool marbles_complete(Board *board) {
    if (inner_cells((Cell){board->rows, board->cols}) < PIECE_COUNT) {
        return false;
    }
    board_fill_edge(board, MARBLES_WALL);
    for (int piece = MARBLES_HOLE; piece <= MARBLES_BLUE; piece++) {
        Cell cell = find_inner(board, piece);
        for (int taken = MARBLES_EMPTY; !board_has(board, cell); taken++) {
            cell = find_inner(board, taken);
        }
        BOARD_AT(board, cell) = (int16_t)piece;
    }
    return true;
}

static int16_t *any_inner_cell(Board *board, Random *random) {
    int row = random_between(random, 1, board->rows - 2);
    return &board->at[row][random_between(random, 1, board->cols - 2)];
}

static void swap(int16_t *first, int16_t *second) {
    int16_t held = *first;
    *first = *second;
    *second = held;
}

// Random boards nearly all take one or two tilts, or cannot be won. So two cells are swapped again
// and again, and a swap is kept unless it leads away from the wanted count.
void marbles_write_needing(Cell sides, int tilts, Random *random, Text *out) {
    while (inner_cells(sides) < PIECE_COUNT) {
        *(random_chance(random, 50) ? &sides.row : &sides.col) += 1;
    }
    Input input = {{.rows = sides.row, .cols = sides.col}};
    Board *board = &input.board;
    board_fill_edge(board, MARBLES_WALL);
    for (int piece = MARBLES_HOLE; piece <= MARBLES_BLUE; piece++) {
        board_place(board, 1, RANGE(piece, piece), random);
    }
    int walls = inner_cells(sides) * random_between(random, tilts > 0 ? 12 : 0, 35) / 100;
    board_place(board, walls, RANGE(MARBLES_WALL, MARBLES_WALL), random);

    int gap = tilts > 0 ? abs(marbles_fewest_tilts(&input) - tilts) : 0;
    for (int changes = CHANGES_FOR_A_TILT * tilts; gap > 0 && changes > 0; changes--) {
        int16_t *first = any_inner_cell(board, random);
        int16_t *second = any_inner_cell(board, random);
        swap(first, second);
        int new_gap = *first == *second ? gap : abs(marbles_fewest_tilts(&input) - tilts);
        if (new_gap > gap) {
            swap(first, second);
        }
        gap = smaller(gap, new_gap);
    }
    marbles_write(board, out);
}

void marbles_generate(Sizing sizing, Random *random, Text *out) {
    Dimension side = {MARBLES_MIN_SIDE, 6, 7, 8, MARBLES_MAX_SIDE};
    Cell sides = {pick_dimension(sizing, random, side), 0};
    sides.col = pick_dimension(sizing, random, side);
    int tilts = sizing == SIZING_MAX   ? random_between(random, 8, MARBLES_MOST_TILTS + 1)
                : sizing == SIZING_MID ? random_between(random, 3, 7)
                                       : random_between(random, 0, 3);
    marbles_write_needing(sides, tilts, random, out);
}

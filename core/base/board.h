// A grid of numbers, as most inputs hold one. Rows and columns count from 0 here.
// A problem defines BOARD_MAX_SIDE before it includes this, so its boards have its own size.
#ifndef SNAKEDICE_BOARD_H
#define SNAKEDICE_BOARD_H

#include "base/grid.h"
#include "base/random.h"
#include "base/range.h"

#include <string.h>

// format/binding.h relies on this order.
typedef struct {
    int rows;
    int cols;
    int at[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
} Board;

#define BOARD_AT(board, cell) ((board)->at[(cell).row][(cell).col])

// Declares `cell`, and takes it through the board row by row.
// NOLINTBEGIN(bugprone-macro-parentheses): `cell` is a name that is being declared
#define FOR_EACH_CELL(cell, board) \
    for (Cell cell = {0}; cell.row < (board)->rows; cell = board_next(board, cell))
// NOLINTEND(bugprone-macro-parentheses)

static inline Cell board_next(const Board *board, Cell cell) {
    return cell.col + 1 < board->cols ? (Cell){cell.row, cell.col + 1} : (Cell){cell.row + 1, 0};
}

static inline bool board_has(const Board *board, Cell cell) {
    return inside_grid(cell, board->rows, board->cols);
}

static inline bool board_is_edge(const Board *board, Cell cell) {
    return cell.row == 0 || cell.col == 0 || cell.row == board->rows - 1 ||
           cell.col == board->cols - 1;
}

static inline int board_count(const Board *board, Range values) {
    int count = 0;
    FOR_EACH_CELL(cell, board) {
        count += within(BOARD_AT(board, cell), values);
    }
    return count;
}

// The first cell that holds the value, row by row, or one that is off the board.
static inline Cell board_find(const Board *board, int value) {
    Cell cell = {0};
    while (cell.row < board->rows && BOARD_AT(board, cell) != value) {
        cell = board_next(board, cell);
    }
    return cell;
}

static inline int board_sum(const Board *board) {
    int sum = 0;
    FOR_EACH_CELL(cell, board) {
        sum += BOARD_AT(board, cell);
    }
    return sum;
}

// Gives it these sides and one value. Unlike clearing the struct, it costs a small board little.
static inline void board_reset(Board *board, int rows, int cols, int value) {
    board->rows = rows;
    board->cols = cols;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            board->at[row][col] = value;
        }
    }
}

// Copies only the cells in use.
static inline void board_copy(Board *to, const Board *from) {
    to->rows = from->rows;
    to->cols = from->cols;
    for (int row = 0; row < from->rows; row++) {
        memcpy(to->at[row], from->at[row], (size_t)from->cols * sizeof(int));
    }
}

// Tiles a board with squares of this side, and turns each where it is, clockwise.
static inline void board_turn_blocks(Board *to, const Board *from, int side, unsigned quarters) {
    Cell origin = cell_turned((Cell){0, 0}, side, side, quarters);
    // Plain offsets: a Cell that is passed on for each value is many times slower in WebAssembly.
    Cell across = neighbour((Cell){0, 0}, turned_by(EAST, quarters));
    Cell down = neighbour((Cell){0, 0}, turned_by(SOUTH, quarters));
    to->rows = from->rows;
    to->cols = from->cols;
    for (int top = 0; top < from->rows; top += side) {
        for (int left = 0; left < from->cols; left += side) {
            for (int row = 0; row < side; row++) {
                int first_row = top + origin.row + row * down.row;
                int first_col = left + origin.col + row * down.col;
                for (int col = 0; col < side; col++) {
                    to->at[first_row + col * across.row][first_col + col * across.col] =
                        from->at[top + row][left + col];
                }
            }
        }
    }
}

static inline void board_fill_edge(Board *board, int value) {
    FOR_EACH_CELL(cell, board) {
        if (board_is_edge(board, cell)) {
            BOARD_AT(board, cell) = value;
        }
    }
}

static inline Cell board_any_cell(const Board *board, Random *random) {
    int row = random_between(random, 0, board->rows - 1);
    return (Cell){row, random_between(random, 0, board->cols - 1)};
}

// Gives `percent` of the cells a value in the range, and leaves the others alone.
static inline void board_scatter(Board *board, int percent, Range values, Random *random) {
    FOR_EACH_CELL(cell, board) {
        if (random_chance(random, percent)) {
            BOARD_AT(board, cell) = random_between(random, values.min, values.max);
        }
    }
}

// Gives `count` cells that hold 0 a value in the range, or all of them if there are fewer.
static inline void board_place(Board *board, int count, Range values, Random *random) {
    count = smaller(count, board_count(board, RANGE(0, 0)));
    while (count > 0) {
        Cell cell = board_any_cell(board, random);
        if (BOARD_AT(board, cell) == 0) {
            BOARD_AT(board, cell) = random_between(random, values.min, values.max);
            count--;
        }
    }
}

#endif

// A breadth-first search over a board's cells, through their edges.
#ifndef SNAKEDICE_FLOOD_H
#define SNAKEDICE_FLOOD_H

#include "base/board.h"
#include "base/text.h"

enum { FLOOD_UNREACHED = -1 };

// Fills `distances` with the moves from `start` through cells that hold a passable value, and
// returns how many cells it reached, the start included.
static inline int flood(const Board *board, Cell start, Range passable, Board *distances) {
    // With a closed cell all round, a move needs no test of the bounds.
    enum { STRIDE = BOARD_MAX_SIDE + 2, CLOSED = -2 };
    static const int moves[] = {-STRIDE, 1, STRIDE, -1};
    int padded[STRIDE * STRIDE];
    for (int place = 0; place < (board->rows + 2) * STRIDE; place++) {
        padded[place] = CLOSED;
    }
    int *origin = padded + STRIDE + 1;
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            origin[row * STRIDE + col] =
                within(board->at[row][col], passable) ? FLOOD_UNREACHED : CLOSED;
        }
    }

    int queue[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
    int count = 1;
    queue[0] = start.row * STRIDE + start.col;
    origin[queue[0]] = 0;
    for (int front = 0; front < count; front++) {
        for (int move = 0; move < COUNT_OF(moves); move++) {
            int next = queue[front] + moves[move];
            if (origin[next] == FLOOD_UNREACHED) {
                origin[next] = origin[queue[front]] + 1;
                queue[count++] = next;
            }
        }
    }

    distances->rows = board->rows;
    distances->cols = board->cols;
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            distances->at[row][col] = larger(origin[row * STRIDE + col], FLOOD_UNREACHED);
        }
    }
    return count;
}

// Lists the cells that a flood from `start` reached, as a queue that tries the neighbours in
// `order` meets them.
static inline void flood_order(const Board *distances, Cell start, const Direction *order,
                               Cell *queue) {
    Board unmet = *distances;
    queue[0] = start;
    for (int front = 0, count = 1; front < count; front++) {
        for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
            Cell next = neighbour(queue[front], order[turn]);
            if (board_has(&unmet, next) && BOARD_AT(&unmet, next) > 0) {
                BOARD_AT(&unmet, next) = 0;
                queue[count++] = next;
            }
        }
    }
}

#endif

#include "base/flood.h"

// With a closed cell all round, a move needs no test of the bounds.
enum { STRIDE = BOARD_MAX_SIDE + 2, CLOSED = -2 };

int flood(const Board *board, Cell start, Range passable, Board *distances) {
    static const int moves[] = {-STRIDE, 1, STRIDE, -1};
    int16_t padded[STRIDE * STRIDE];
    for (int place = 0; place < (board->rows + 2) * STRIDE; place++) {
        padded[place] = CLOSED;
    }
    int16_t *origin = padded + STRIDE + 1;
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
                origin[next] = (int16_t)(origin[queue[front]] + 1);
                queue[count++] = next;
            }
        }
    }

    distances->rows = board->rows;
    distances->cols = board->cols;
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            distances->at[row][col] = (int16_t)larger(origin[row * STRIDE + col], FLOOD_UNREACHED);
        }
    }
    return count;
}

#include "base/flood.h"

int flood(const Board *board, Cell start, Range passable, Board *distances) {
    distances->rows = board->rows;
    distances->cols = board->cols;
    for (Cell cell = {0}; cell.row < board->rows; cell = board_next(board, cell)) {
        BOARD_AT(distances, cell) = FLOOD_UNREACHED;
    }
    Cell queue[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
    int count = 0;
    queue[count++] = start;
    BOARD_AT(distances, start) = 0;
    for (int front = 0; front < count; front++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            Cell next = neighbour(queue[front], (Direction)direction);
            if (board_has(board, next) && BOARD_AT(distances, next) == FLOOD_UNREACHED &&
                within(BOARD_AT(board, next), passable)) {
                BOARD_AT(distances, next) = (int16_t)(BOARD_AT(distances, queue[front]) + 1);
                queue[count++] = next;
            }
        }
    }
    return count;
}

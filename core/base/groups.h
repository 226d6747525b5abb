// Groups of cells that are joined through their edges, by a rule of the problem's own.
#ifndef SNAKEDICE_GROUPS_H
#define SNAKEDICE_GROUPS_H

#include "base/board.h"

// Whether a group goes on from a cell with one value to its neighbour with the other.
typedef bool Joins(int from, int to, Range rule);

static inline bool joins_by_value(int from, int to, Range values) {
    (void)from;
    return within(to, values);
}

// Gives `mark` to the group of `start`, lists its cells in `members` with `start` first, and
// returns their count. It enters a cell with any other mark, so groups may share cells.
static inline int group_fill(const Board *board, Cell start, Joins *joins, Range rule, Board *marks,
                             int mark, Cell *members) {
    int count = 1;
    members[0] = start;
    BOARD_AT(marks, start) = mark;
    for (int front = 0; front < count; front++) {
        Cell cell = members[front];
        for (Direction direction = NORTH; direction <= WEST; direction++) {
            Cell next = neighbour(cell, direction);
            if (board_has(board, next) && BOARD_AT(marks, next) != mark &&
                joins(BOARD_AT(board, cell), BOARD_AT(board, next), rule)) {
                BOARD_AT(marks, next) = mark;
                members[count++] = next;
            }
        }
    }
    return count;
}

#endif

// Cells and directions. Rows grow southwards and columns eastwards.
#ifndef SNAKEDICE_GRID_H
#define SNAKEDICE_GRID_H

#include <stdbool.h>

typedef struct {
    int row;
    int col;
} Cell;

// In clockwise order, so that a turn is +1 or -1 modulo 4.
typedef enum { NORTH, EAST, SOUTH, WEST, DIRECTION_COUNT } Direction;

static inline Direction turned_right(Direction direction) {
    return (Direction)((direction + 1) % DIRECTION_COUNT);
}

static inline Direction turned_left(Direction direction) {
    return (Direction)((direction + 3) % DIRECTION_COUNT);
}

static inline Direction reversed(Direction direction) {
    return (Direction)((direction + 2) % DIRECTION_COUNT);
}

static inline const char *direction_name(Direction direction) {
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[direction];
}

static inline Cell neighbour(Cell cell, Direction direction) {
    static const Cell offsets[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    return (Cell){cell.row + offsets[direction].row, cell.col + offsets[direction].col};
}

static inline bool same_cell(Cell first, Cell second) {
    return first.row == second.row && first.col == second.col;
}

// For a grid whose rows and columns count from 0.
static inline bool inside_grid(Cell cell, int rows, int cols) {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
}

#endif

// Cells and directions. Rows grow southwards and columns eastwards.
#ifndef SNAKEDICE_GRID_H
#define SNAKEDICE_GRID_H

#include <stdbool.h>

typedef struct {
    int row;
    int col;
} Cell;

// The straight four and then the diagonal four, each in clockwise order.
typedef enum { NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST } Direction;

enum { DIRECTION_COUNT = 4, DIRECTION_COUNT_WITH_DIAGONALS = 8 };

// By quarter turns, clockwise.
static inline Direction turned_by(Direction direction, unsigned quarters) {
    return (Direction)((direction & DIRECTION_COUNT) + (direction + quarters) % DIRECTION_COUNT);
}

static inline Direction turned_right(Direction direction) {
    return turned_by(direction, 1);
}

static inline Direction turned_left(Direction direction) {
    return turned_by(direction, 3);
}

static inline Direction reversed(Direction direction) {
    return turned_by(direction, 2);
}

static inline const char *direction_name(Direction direction) {
    static const char *const names[] = {"north",     "east",      "south",     "west",
                                        "northeast", "southeast", "southwest", "northwest"};
    return names[direction];
}

// `count` may be negative.
static inline Cell cell_towards(Cell cell, Direction direction, int count) {
    static const Cell offsets[] = {{-1, 0}, {0, 1}, {1, 0},  {0, -1},
                                   {-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    return (Cell){cell.row + count * offsets[direction].row,
                  cell.col + count * offsets[direction].col};
}

static inline Cell neighbour(Cell cell, Direction direction) {
    return cell_towards(cell, direction, 1);
}

static inline bool same_cell(Cell first, Cell second) {
    return first.row == second.row && first.col == second.col;
}

// For a grid whose rows and columns count from 0.
static inline bool inside_grid(Cell cell, int rows, int cols) {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
}

#endif

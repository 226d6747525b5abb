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

// By eighths of a turn, clockwise. They may be negative.
static inline Direction turned_by_eighths(Direction direction, int eighths) {
    int place = 2 * (int)(direction % DIRECTION_COUNT) + (int)(direction / DIRECTION_COUNT);
    unsigned turned = (unsigned)(place + eighths) % DIRECTION_COUNT_WITH_DIAGONALS;
    return (Direction)(turned % 2 * DIRECTION_COUNT + turned / 2);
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

// From 0 to `size` - 1, on a ring of that many places. `place` may be negative.
static inline int wrapped(int place, int size) {
    int rest = place % size;
    return rest < 0 ? rest + size : rest;
}

// On a grid whose opposite edges are joined.
static inline Cell cell_wrapped(Cell cell, int rows, int cols) {
    return (Cell){wrapped(cell.row, rows), wrapped(cell.col, cols)};
}

// Where a cell goes when its grid turns by quarters, clockwise. An odd number swaps the sides.
static inline Cell cell_turned(Cell cell, int rows, int cols, unsigned quarters) {
    Cell far = {rows - 1 - cell.row, cols - 1 - cell.col};
    switch (quarters % DIRECTION_COUNT) {
    case 1:
        return (Cell){cell.col, far.row};
    case 2:
        return far;
    case 3:
        return (Cell){far.col, cell.row};
    default:
        return cell;
    }
}

#endif

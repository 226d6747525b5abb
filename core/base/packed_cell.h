// A cell as one number, for an edit that names two cells with its three values.
#ifndef SNAKEDICE_PACKED_CELL_H
#define SNAKEDICE_PACKED_CELL_H

#include "base/grid.h"

// From 100 * row + col, both counted from 1. The result counts from 0, and may be off the board.
static inline Cell cell_unpacked(int packed) {
    enum { ROW_UNIT = 100 };
    return (Cell){packed / ROW_UNIT - 1, packed % ROW_UNIT - 1};
}

#endif

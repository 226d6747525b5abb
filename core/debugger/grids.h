// Which objects of a recording are drawn as grids, and which of their cells.
#ifndef SNAKEDICE_GRIDS_H
#define SNAKEDICE_GRIDS_H

#include "base/grid.h"
#include "debugger/extents.h"

typedef enum {
    ARRAY_NONE,  // it is shown as text
    ARRAY_FLAT,  // one row
    ARRAY_GRID,  // its elements are rows: lists, or strings of one length
    ARRAY_LAYERS // its elements are grids
} ArrayShape;

typedef struct {
    int object;
    bool is_flat;
    int row_count;
    int col_count; // of the longest row
    Range rows;    // to show
    Range cols;
} ArrayPart;

ArrayShape shape_of_array(const Recording *recording, const Extents *extents, Value value);

// The part in use. If that is still too large, the part of it around `focus`, or the last
// write if that is NULL.
// With `is_expanded`, it is as much as can be drawn.
ArrayPart part_of_array(const Recording *recording, const Extents *extents, int object,
                        bool is_flat, bool is_expanded, const Cell *focus);

// The writer is NO_CHANGE if there is no such cell. A character's is that of its string.
int writer_of_cell(const Recording *recording, int object, bool is_flat, Cell cell, Value *value);

static inline int range_length(Range range) {
    return range.max - range.min + 1;
}

#endif

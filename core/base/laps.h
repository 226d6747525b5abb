// Long moves on a square grid whose opposite edges are joined.
#ifndef SNAKEDICE_LAPS_H
#define SNAKEDICE_LAPS_H

#include "base/grid.h"

// How much of a move is shown: it ends in the same cell, and is at most one lap long.
static inline int last_lap(int distance, int side) {
    return distance > 0 ? (distance - 1) % side + 1 : 0;
}

// `distance` may be negative.
static inline Cell cell_round_edges(Cell cell, Direction direction, int distance, int side) {
    return cell_wrapped(cell_towards(cell, direction, distance), side, side);
}

#endif

// A breadth-first search over a board's cells, through their edges.
#ifndef SNAKEDICE_FLOOD_H
#define SNAKEDICE_FLOOD_H

#include "base/board.h"

enum { FLOOD_UNREACHED = -1 };

// Fills `distances` with the moves from `start` through cells that hold a passable value, and
// returns how many cells it reached, the start included.
int flood(const Board *board, Cell start, Range passable, Board *distances);

#endif

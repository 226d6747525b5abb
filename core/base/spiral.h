// A walk outwards from the centre of a square grid with an odd side, which first goes west.
#ifndef SNAKEDICE_SPIRAL_H
#define SNAKEDICE_SPIRAL_H

#include "base/grid.h"
#include "base/range.h"

typedef struct {
    Cell position;
    Direction heading;
    int leg;    // the length of the straight stretch that it is on
    int walked; // of that stretch
} Spiral;

static inline Spiral spiral_start(int side) {
    return (Spiral){.position = {side / 2, side / 2}, .heading = WEST, .leg = 1};
}

// One cell on. It is in a corner, with every cell visited, after side × side - 1 of these.
static inline void spiral_advance(Spiral *spiral, int side, Direction turned(Direction)) {
    if (spiral->walked == spiral->leg) {
        spiral->heading = turned(spiral->heading);
        spiral->leg += spiral->heading == WEST || spiral->heading == EAST;
        spiral->leg = smaller(spiral->leg, side - 1);
        spiral->walked = 0;
    }
    spiral->position = neighbour(spiral->position, spiral->heading);
    spiral->walked++;
}

#endif

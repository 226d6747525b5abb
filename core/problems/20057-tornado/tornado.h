// 20057 Wizard Shark and Tornado. A step is one move, with all that it scatters.
#ifndef SNAKEDICE_TORNADO_H
#define SNAKEDICE_TORNADO_H

#include "base/spiral.h"
#include "judge/judging.h"

enum {
    TORNADO_MAX_SIDE = 499,
    TORNADO_MAX_AMOUNT = 1000,
    TORNADO_MARGIN = 2, // as far as sand flies
    TORNADO_PADDED_SIDE = TORNADO_MAX_SIDE + 2 * TORNADO_MARGIN,
    TORNADO_REST = 9, // the last share, which is what the others leave
    TORNADO_SHARES
};

// Counted from the cell that is emptied, as the tornado faces.
typedef struct {
    int ahead;
    int right;
    int percent;
} TornadoShare;

static const TornadoShare TORNADO_PATTERN[TORNADO_SHARES] = {
    {-1, -1, 1}, {-1, 1, 1},  {0, -2, 2}, {0, 2, 2}, {0, -1, 7},
    {0, 1, 7},   {1, -1, 10}, {1, 1, 10}, {2, 0, 5}, {1, 0, 0}};

struct Input {
    int size;
    int16_t sand[TORNADO_MAX_SIDE][TORNADO_MAX_SIDE];
};

struct State {
    int moves;
    Spiral spiral;
    Cell centre; // of the pattern
    int lifted;
    int shares[TORNADO_SHARES];
    int spilled; // by the last move
    int lost;

    // The margin collects what falls outside.
    int sand[TORNADO_PADDED_SIDE][TORNADO_PADDED_SIDE];
};

#define TORNADO_SAND(state, cell) \
    ((state)->sand[(cell).row + TORNADO_MARGIN][(cell).col + TORNADO_MARGIN])

static inline int tornado_last_move(const Input *input) {
    return input->size * input->size - 1;
}

static inline Cell tornado_target(const State *state, int share) {
    Cell way = neighbour((Cell){0, 0}, state->spiral.heading);
    TornadoShare place = TORNADO_PATTERN[share];
    return (Cell){state->centre.row + place.ahead * way.row + place.right * way.col,
                  state->centre.col + place.ahead * way.col - place.right * way.row};
}

static inline bool tornado_falls_outside(const Input *input, const State *state, int share) {
    return !inside_grid(tornado_target(state, share), input->size, input->size);
}

// The phases of a move. The first returns false after the last move.
bool tornado_advance(const Input *input, State *state, Direction turned(Direction));
void tornado_lift(State *state, Cell cell);
void tornado_land(const Input *input, State *state);

// Puts sand on `percent` of the cells.
void tornado_fill(Input *input, int percent, Range amounts, Random *random);

DECLARE_PROBLEM(tornado);

#endif

// 20056 Wizard Shark and Fireballs.
#ifndef SNAKEDICE_FIREBALLS_H
#define SNAKEDICE_FIREBALLS_H

#define BOARD_MAX_SIDE 50

#include "base/board.h"
#include "base/laps.h"
#include "judge/judging.h"

enum {
    FIREBALLS_MIN_SIDE = 4,
    FIREBALLS_MAX_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE,
    FIREBALLS_MAX_ROUNDS = 1000,
    FIREBALLS_MAX_MASS = 1000,
    FIREBALLS_MAX_SPEED = 1000,
    FIREBALLS_HEADINGS = 8,
    FIREBALLS_PARTS = 4,
    FIREBALLS_MASS_DIVISOR = 5
};

// As the input gives it, with rows and columns from 1.
typedef struct {
    int row, col, mass, speed, heading;
} ListedBall;

struct Input {
    int size, count, rounds;
    ListedBall balls[FIREBALLS_MAX_CELLS];
    // Reading fills this with the fireballs' numbers, from 1.
    int16_t in_cell[BOARD_MAX_SIDE + 1][BOARD_MAX_SIDE + 1];
};

// Rows and columns count from 0 here.
typedef struct {
    uint8_t row, col;
    uint8_t down, across; // one flight, reduced to the range from 0 to N - 1
    uint8_t heading;
    int16_t speed;
    int mass;
} Ball;

// Two or more fireballs that have landed in one cell, and the four that they become.
typedef struct {
    Cell cell;
    int count, odd_count, mass_sum, speed_sum;
    int mass;
    int16_t speed;
    bool is_diagonal, vanishes;
} Crowd;

typedef enum {
    FIREBALLS_START,
    FIREBALLS_FLY,
    FIREBALLS_MERGE,
    FIREBALLS_SPLIT,
    FIREBALLS_END
} FireballsPhase;

struct State {
    FireballsPhase phase;
    int round, count, crowd_count;
    int new_count; // so many at the end of `balls` come from the split in this step or the last
    Crowd crowds[FIREBALLS_MAX_CELLS];
    Ball balls[FIREBALLS_PARTS * FIREBALLS_MAX_CELLS];
};

static inline Direction fireballs_direction(int heading) {
    return turned_by_eighths(NORTH, heading);
}

static inline Cell ball_cell(const Ball *ball) {
    return (Cell){ball->row, ball->col};
}

// A round in which no two meet has only its flight.
static inline bool fireballs_round_is_over(const State *state) {
    return state->phase == FIREBALLS_SPLIT || state->crowd_count == 0;
}

int fireballs_total_mass(const State *state);

// What a generator draws from.
typedef struct {
    int meetings; // that are arranged
    int largest_crowd;
    int light_percent; // of the meetings, whose fireballs are too light to survive
    Range masses, speeds;
} FireballsMix;

// Both need the size, and the first the number of rounds too.
void fireballs_arrange_meetings(Input *input, FireballsMix mix, Random *random);
void fireballs_fill(Input *input, int percent, Random *random);

DECLARE_PROBLEM(fireballs);

#endif

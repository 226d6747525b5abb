// 21610 Wizard Shark and the Rain Spell. Rows and columns count from 0.
#ifndef SNAKEDICE_CLOUDS_H
#define SNAKEDICE_CLOUDS_H

#define BOARD_MAX_SIDE 50

#include "base/board.h"
#include "base/laps.h"
#include "judge/judging.h"

enum {
    CLOUDS_MIN_SIDE = 2,
    CLOUDS_MAX_COMMANDS = 100,
    CLOUDS_MAX_WATER = 100, // in the input
    CLOUDS_MAX_DISTANCE = 50,
    CLOUDS_WAYS = 8,
    CLOUDS_COST = 2 // the water that a new cloud takes
};

typedef struct {
    int way, distance;
} Command;

struct Input {
    Board water;
    int count;
    Command commands[CLOUDS_MAX_COMMANDS];
};

// After its rain it stays in the list until new ones rise, and stands for its wet cell.
typedef struct {
    uint8_t row, col;
    uint8_t counted; // after the copy, the bits of the diagonal neighbours that had water
} Cloud;

typedef enum {
    CLOUDS_START,
    CLOUDS_DRIFT,
    CLOUDS_RAIN,
    CLOUDS_COPY,
    CLOUDS_RISE,
    CLOUDS_END
} CloudsPhase;

typedef struct {
    bool at[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
} WetCells;

struct State {
    CloudsPhase phase;
    int command; // the present one, from 1
    int count;
    Board water;
    WetCells wet;
    Cloud clouds[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
};

static inline Direction clouds_direction(int way) {
    return turned_by_eighths(WEST, way - 1);
}

static inline Cell cloud_cell(const Cloud *cloud) {
    return (Cell){cloud->row, cloud->col};
}

static inline unsigned diagonal_bit(Direction diagonal) {
    return 1U << (diagonal - NORTH_EAST);
}

static inline int count_diagonals(unsigned bits) {
    return (int)((bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1) + (bits >> 3 & 1));
}

// From the first drift on.
static inline Command clouds_command(const Input *input, const State *state) {
    return input->commands[state->command - 1];
}

// Gives an input that has its number of commands a board, and draws the commands.
void clouds_fill(Input *input, int size, int percent, Range amounts, int farthest, Random *random);

DECLARE_PROBLEM(clouds);

#endif

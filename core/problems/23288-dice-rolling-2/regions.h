// 23288 Dice Rolling 2, where the die scores by regions.
#ifndef SNAKEDICE_REGIONS_H
#define SNAKEDICE_REGIONS_H

#define BOARD_MAX_SIDE 20
#include "base/die.h"
#include "base/flood.h"
#include "judge/judging.h"

enum { REGIONS_MIN_SIDE = 2, REGIONS_MAX_NUMBER = 9, REGIONS_MAX_MOVES = 1000 };

struct Input {
    Board map;
    int moves;
};

struct State {
    int moves_done;
    Cell position;
    Direction heading;
    Die die;
    int score;

    // Of the last move.
    Direction rolled;
    bool bounced;
    int region_size;

    Board sizes; // of each cell's region, once it has been entered
};

// The phases of a move. The first returns false once there is none left.
bool regions_begin_move(const Input *input, State *state);
void regions_roll(State *state);
int regions_measure(const Input *input, State *state);
void regions_score(const Input *input, State *state, int region_size);
void regions_turn(const Input *input, State *state, int face);

// Fills the map with numbers in the range. `repeat_percent` of the cells copy a neighbour.
void regions_fill(Board *map, Range numbers, int repeat_percent, Random *random);

DECLARE_PROBLEM(regions);

#endif

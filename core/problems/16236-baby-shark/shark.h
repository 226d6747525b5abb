// 16236 Baby Shark. A meal takes two steps: the search for it, and the swim.
#ifndef SNAKEDICE_SHARK_H
#define SNAKEDICE_SHARK_H

#define BOARD_MAX_SIDE 20
#include "base/flood.h"
#include "judge/judging.h"

enum { SHARK_EMPTY, SHARK_SMALLEST_FISH, SHARK_LARGEST_FISH = 6, SHARK_ITSELF = 9 };
enum { SHARK_MIN_SIDE = 2, SHARK_FIRST_SIZE = 2 };

struct Input {
    Board sea;
    Cell start; // where the shark was read, or where an edit wants it
};

typedef enum { SHARK_STARTED, SHARK_FOUND, SHARK_ATE, SHARK_GREW, SHARK_STOPPED } SharkOutcome;

struct State {
    Board sea; // the fish alone
    Cell position;
    int size;
    int eaten; // towards the next size
    int seconds;
    SharkOutcome outcome;

    // Of the last search.
    Board distances;
    Range edible;
    Cell target;
    int target_size;
};

static inline Range shark_passable(int size) {
    return RANGE(SHARK_EMPTY, size);
}

static inline Range shark_edible(int size) {
    return RANGE(SHARK_SMALLEST_FISH, size - 1);
}

static inline int shark_target_distance(const State *state) {
    return BOARD_AT(&state->distances, state->target);
}

// Whether the cell holds food that is as near as the target.
static inline bool shark_is_nearest(const State *state, Cell cell) {
    return state->outcome == SHARK_FOUND && within(BOARD_AT(&state->sea, cell), state->edible) &&
           BOARD_AT(&state->distances, cell) == shark_target_distance(state);
}

// The phases of a meal. A search that finds nothing ends the run.
void shark_search(State *state, Range passable, Range edible);
void shark_aim(State *state, Cell target);
void shark_swim(State *state);
void shark_grow(State *state, int eaten_after);

// The first cell that holds the shark, or one below the board.
static inline Cell shark_find(const Board *sea) {
    return board_find(sea, SHARK_ITSELF);
}

Board *shark_empty_sea(Input *input, int side);
// Puts `count` fish of one size on empty cells.
void shark_place_fish(Board *sea, int count, int size, Random *random);
// Puts the shark on any cell, in place of what is there.
void shark_place_shark(Board *sea, Random *random);

DECLARE_PROBLEM(shark);

#endif

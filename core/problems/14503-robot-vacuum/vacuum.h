// 14503 Robot Vacuum. Rows and columns count from 0, and the statement's codes for the directions
// are those of Direction.
#ifndef SNAKEDICE_VACUUM_H
#define SNAKEDICE_VACUUM_H

#define BOARD_MAX_SIDE 50
#include "base/board.h"
#include "judge/judging.h"

enum { VACUUM_DIRTY, VACUUM_WALL, VACUUM_CLEAN };
enum { VACUUM_MIN_SIDE = 3 };

struct Input {
    Board room;
    Cell start;
    Direction facing;
};

typedef enum {
    VACUUM_STARTED,
    VACUUM_TURNED,
    VACUUM_ADVANCED,
    VACUUM_BACKED,
    VACUUM_STOPPED
} VacuumOutcome;

struct State {
    Board room;
    Cell position;
    Direction facing;
    int cleaned;
    VacuumOutcome outcome;
};

// What lies beyond the room counts as wall.
static inline int vacuum_sees(const State *state, Direction direction) {
    Cell cell = neighbour(state->position, direction);
    return board_has(&state->room, cell) ? BOARD_AT(&state->room, cell) : VACUUM_WALL;
}

// The phases of a step. Advancing cleans the cell that it reaches, if that is dirty.
bool vacuum_has_dirt_around(const State *state);
void vacuum_advance_if_dirty(State *state);

// Places random walls and the robot, in a room whose sides are set.
void vacuum_fill(Input *input, int wall_percent, Random *random);

DECLARE_PROBLEM(vacuum);

#endif

// 23289 Goodbye, Heater! A place is a cell's number, row by row from 0.
#ifndef SNAKEDICE_HEATERS_H
#define SNAKEDICE_HEATERS_H

#define BOARD_MAX_SIDE 20
#include "base/board.h"
#include "base/sharing.h"
#include "judge/judging.h"

enum {
    HEATERS_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE,
    HEATERS_MAX_TARGET = 1000,
    HEATERS_MAX_ROUNDS = 100,
    HEATERS_DIVISOR = 4,
    HEATERS_STRENGTH = 5,
    HEATERS_MAX_GUSTS = 1 + 3 * (1 + 3 + 5 + 7)
};

// The statement's codes for a cell, and for the side of it that a wall is on.
enum { HEATERS_RIGHT = 1, HEATERS_LEFT, HEATERS_UP, HEATERS_DOWN, HEATERS_WATCHED };
enum { HEATERS_TOP_SIDE, HEATERS_RIGHT_SIDE };
#define HEATERS_CODES RANGE(HEATERS_RIGHT, HEATERS_DOWN)

// It counts from 1, as in the statement.
typedef struct {
    int row, col, side;
} Wall;

struct Input {
    Board room;
    int target;
    int wall_count;
    Wall walls[HEATERS_CELLS];
    // Reading or repairing gives each cell a bit for each direction that has a wall.
    uint8_t walled[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
};

// One route of the wind. A straight one has a single leg, and its `via` is its end.
typedef struct {
    Cell from, via, to;
    int strength;
    int closed_leg; // from 1, or 0 if no wall is in the way
} Gust;

// In the first round each heater blows in a step of its own. Later rounds add the same gains.
typedef enum {
    HEATERS_START,
    HEATERS_BLOW_ONE,
    HEATERS_BLOW_ALL,
    HEATERS_SHARE,
    HEATERS_COOL,
    HEATERS_TEST,
    HEATERS_GIVE_UP
} HeatersPhase;

struct State {
    HeatersPhase phase;
    int round;
    int blown, heater_count, watched_count;
    int warm, warm_before; // how many watched cells had reached K at the last two tests
    int coldest;           // the place of the coldest watched cell at the last test
    int gust_count, contact_count;
    int temperatures[HEATERS_CELLS];
    int16_t heaters[HEATERS_CELLS]; // their places
    int16_t watched[HEATERS_CELLS];
    int16_t gains[HEATERS_CELLS];
    uint8_t strongest[HEATERS_CELLS]; // of the winds that reach a place
    uint8_t lost[HEATERS_CELLS];      // in the last cooling
    Gust gusts[HEATERS_MAX_GUSTS];    // of the last heater: the first to each cell, and the closed
    Contact contacts[2 * HEATERS_CELLS];
};

static inline int heaters_place(const Input *input, Cell cell) {
    return cell.row * input->room.cols + cell.col;
}

static inline Cell heaters_cell(const Input *input, int place) {
    return (Cell){place / input->room.cols, place % input->room.cols};
}

static inline bool heaters_stands_on(const Input *input, Cell cell) {
    return within(BOARD_AT(&input->room, cell), HEATERS_CODES);
}

static inline Direction heaters_facing(const Input *input, Cell heater) {
    static const Direction ways[] = {EAST, WEST, NORTH, SOUTH};
    return ways[BOARD_AT(&input->room, heater) - HEATERS_RIGHT];
}

static inline bool heaters_is_walled(const Input *input, Cell cell, Direction way) {
    return input->walled[cell.row][cell.col] >> way & 1;
}

static inline bool heaters_is_open(const Input *input, Cell cell, Direction way) {
    return board_has(&input->room, neighbour(cell, way)) && !heaters_is_walled(input, cell, way);
}

static inline Cell heaters_wall_cell(Wall wall) {
    return (Cell){wall.row - 1, wall.col - 1};
}

static inline Direction heaters_wall_way(Wall wall) {
    return wall.side == HEATERS_TOP_SIDE ? NORTH : EAST;
}

// The parts of a round that a mistake may replace.
typedef struct {
    Direction (*first_leg)(Direction ahead, Direction aside); // of a diagonal route
    void (*cool)(const Input *input, State *state);
} HeatersRules;

extern const HeatersRules heaters_rules;
bool heaters_step_by(const HeatersRules *rules, const Input *input, State *state);

// The id of the guarantee that a further wall would break, or NULL.
const char *heaters_wall_fault(const Input *input, Wall wall);

void heaters_repair(Input *input);

// How many of each a room gets, at most.
typedef struct {
    int heaters, watched, walls;
} Furniture;

// Fills a room whose sides are set, in place of what it had.
void heaters_furnish(Input *input, Furniture furniture, Random *random);

// Sets K to the most that all watched cells have at any test up to that round, or else to 1.
// Returns the first round in which they have it, or 0 if they never gain.
int heaters_aim(Input *input, int round);

DECLARE_PROBLEM(heaters);

#endif

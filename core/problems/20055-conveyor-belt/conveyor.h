// 20055 Robots on a Conveyor Belt. Each phase of a round is a step, and so is taking a robot off.
// Positions count from 1, as in the statement. Plates count from 0, in the order of the input.
#ifndef SNAKEDICE_CONVEYOR_H
#define SNAKEDICE_CONVEYOR_H

#include "judge/judging.h"

enum { CONVEYOR_MIN_LENGTH = 2, CONVEYOR_MAX_LENGTH = 100, CONVEYOR_MAX_DURABILITY = 1000 };

// Rounds times N. The longest run has five times this, and takes accepted Python programs about
// their whole time limit, so no generated input goes beyond it.
enum { CONVEYOR_MOST_WORK = 4000000 };

struct Input {
    int length; // N
    int limit;  // K
    int16_t durabilities[2 * CONVEYOR_MAX_LENGTH];
};

// A set of positions on the top row. Bit 0 is position N, and each higher bit is one further back.
// With these, a round costs only the durability that it uses up.
__extension__ typedef unsigned __int128 Positions;

typedef enum {
    CONVEYOR_STARTED,
    CONVEYOR_TURNED,
    CONVEYOR_RODE_OFF,
    CONVEYOR_WALKED,
    CONVEYOR_WALKED_OFF,
    CONVEYOR_LOADED,
    CONVEYOR_NOT_LOADED,
    CONVEYOR_CHECKED,
    CONVEYOR_STOPPED
} ConveyorPhase;

struct State {
    Positions robots;
    Positions worn_out;
    Positions stepped_on; // in the last walk
    Positions entrance;   // position 1 alone
    ConveyorPhase phase;
    int round;
    int first_plate; // the one at position 1
    int worn_count;  // on both rows
    int worn_before; // when the round began
    int16_t durabilities[2 * CONVEYOR_MAX_LENGTH];
};

static inline int conveyor_plate_at(const Input *input, const State *state, int position) {
    int plate = state->first_plate + position - 1;
    return plate < 2 * input->length ? plate : plate - 2 * input->length;
}

static inline int conveyor_durability_at(const Input *input, const State *state, int position) {
    return state->durabilities[conveyor_plate_at(input, state, position)];
}

static inline bool conveyor_has(const Input *input, Positions set, int position) {
    return position <= input->length && (set >> (input->length - position) & 1);
}

static inline bool conveyor_ends_round(const State *state) {
    return state->phase == CONVEYOR_CHECKED || state->phase == CONVEYOR_STOPPED;
}

// Whether the next step is the walk.
static inline bool conveyor_walks_next(const State *state) {
    bool has_turned = state->phase == CONVEYOR_TURNED || state->phase == CONVEYOR_RODE_OFF;
    return has_turned && state->robots && !(state->robots & 1);
}

// The robots that step when the oldest goes first. One that is at position N cannot.
Positions conveyor_free_robots(const State *state);
void conveyor_walk(const Input *input, State *state, Positions walkers);

// Plays into a zeroed state until the belt stops, or has done that much work.
void conveyor_play(const Input *input, State *state, int most_work);

// Sets every plate of a belt whose length is set.
void conveyor_fill(Input *input, Range durabilities, Random *random);

// Lowers K if the run would pass CONVEYOR_MOST_WORK.
void conveyor_shorten(Input *input);

DECLARE_PROBLEM(conveyor);

#endif

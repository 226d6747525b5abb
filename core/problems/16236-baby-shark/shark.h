// 16236 Baby Shark. A meal takes two steps: the search for it, and the swim.
#ifndef SNAKEDICE_SHARK_H
#define SNAKEDICE_SHARK_H

#include "base/flood.h"
#include "judge/judging.h"

enum { SHARK_EMPTY, SHARK_SMALLEST_FISH, SHARK_LARGEST_FISH = 6, SHARK_ITSELF = 9 };
enum { SHARK_MIN_SIDE = 2, SHARK_MAX_SIDE = 20, SHARK_FIRST_SIZE = 2 };

struct Input {
    Board sea;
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

// Puts `count` fish of one size on empty cells.
void shark_stock(Board *sea, int count, int size, Random *random);
// Puts the shark on any cell, in place of what is there.
void shark_release(Board *sea, Random *random);

extern const BoardFormat SHARK_FORMAT;
extern const Problem shark_problem;
extern const Mistake shark_mistakes[];

void shark_read(Reader *reader, Input *input);
void shark_start(const Input *input, State *state);
bool shark_step(const Input *input, State *state);
Message shark_narrate(const Input *input, const State *state);
const char *shark_mark(const State *state);
void shark_view_setup(const Input *input, View *view);
void shark_view_state(const Input *input, const State *state, View *view);
void shark_write(const Board *sea, Text *out);
void shark_generate(Sizing sizing, Random *random, Text *out);
EditResult shark_edit(Input *input, const State *state, const Edit *edit, Text *out);

#endif

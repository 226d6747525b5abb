// 23288 Dice Rolling 2, where the die scores by regions.
#ifndef SNAKEDICE_REGIONS_H
#define SNAKEDICE_REGIONS_H

#include "base/die.h"
#include "base/flood.h"
#include "judge/judging.h"

enum {
    REGIONS_MIN_SIDE = 2,
    REGIONS_MAX_SIDE = 20,
    REGIONS_MAX_NUMBER = 9,
    REGIONS_MAX_MOVES = 1000
};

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
void regions_score(const Input *input, State *state);
void regions_turn(const Input *input, State *state, int face);

// Numbers in the range, each of which repeats a neighbour's that often.
void regions_fill(Board *map, Range numbers, int repeat_percent, Random *random);

extern const BoardFormat REGIONS_FORMAT;
extern const Problem regions_problem;
extern const Mistake regions_mistakes[];

void regions_read(Reader *reader, Input *input);
void regions_start(const Input *input, State *state);
Message regions_narrate(const Input *input, const State *state);
const char *regions_mark(const State *state);
void regions_view_setup(const Input *input, View *view);
void regions_view_state(const Input *input, const State *state, View *view);
void regions_write(const Input *input, Text *out);
void regions_generate(Sizing sizing, Random *random, Text *out);
EditResult regions_edit(Input *input, const State *state, const Edit *edit, Text *out);

#endif

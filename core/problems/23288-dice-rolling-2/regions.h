// 23288 Dice Rolling 2, where the die scores by regions.
#ifndef SNAKEDICE_REGIONS_H
#define SNAKEDICE_REGIONS_H

#include "base/die.h"
#include "base/flood.h"
#include "base/judging.h"

enum {
    REGIONS_MIN_SIDE = 2,
    REGIONS_MAX_SIDE = 20,
    REGIONS_MAX_NUMBER = 9,
    REGIONS_MAX_MOVES = 1000
};

typedef struct {
    Board map;
    int moves;
} RegionsInput;

typedef struct {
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
} RegionsState;

// The phases of a move. The first returns false once there is none left.
bool regions_begin_move(const RegionsInput *input, RegionsState *state);
void regions_roll(RegionsState *state);
void regions_score(const RegionsInput *input, RegionsState *state);
void regions_turn(const RegionsInput *input, RegionsState *state, int face);

// Numbers in the range, each of which repeats a neighbour's that often.
void regions_fill(Board *map, Range numbers, int repeat_percent, Random *random);

extern const BoardFormat REGIONS_FORMAT;
extern const Problem regions_problem;
extern const Mistake regions_mistakes[];

void regions_read(Reader *reader, void *input_memory);
void regions_start(const void *input_memory, void *state_memory);
Message regions_narrate(const void *input_memory, const void *state_memory);
const char *regions_mark(const void *state_memory);
void regions_view_setup(const void *input_memory, Json *json);
void regions_view_state(const void *input_memory, const void *state_memory, Json *json);
void regions_write(const RegionsInput *input, Text *out);
void regions_generate(Sizing sizing, Random *random, Text *out);
EditResult regions_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out);

#endif

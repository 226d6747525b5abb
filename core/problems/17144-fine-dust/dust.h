// 17144 Fine Dust. A step is one phase, so a second takes two.
#ifndef SNAKEDICE_DUST_H
#define SNAKEDICE_DUST_H

#include "base/board.h"
#include "judge/judging.h"

enum {
    DUST_PURIFIER = -1,
    DUST_MIN_SIDE = 6,
    DUST_MAX_AMOUNT = 1000,
    DUST_MAX_SECONDS = 1000,
    DUST_ROWS_CLEAR = 2, // above the purifier, and below it

    // The room as one run of cells, with blank ones all round, so that a loop needs no edges.
    DUST_STRIDE = 56,
    DUST_CELLS = (BOARD_MAX_SIDE + 2) * DUST_STRIDE
};

struct Input {
    Board room;
    int seconds;
    int upper; // the row of the purifier's upper cell
};

struct State {
    int phases_done;
    int swallowed; // by the last wind
    uint16_t dust[DUST_CELLS];
    uint16_t open[DUST_CELLS];  // all ones where dust can be
    uint16_t exits[DUST_CELLS]; // how many neighbours are open
};

static inline int dust_place(int row, int col) {
    return (row + 1) * DUST_STRIDE + col;
}

typedef void DustPhase(const Input *input, State *state);
void dust_spread(const Input *input, State *state);
void dust_blow(const Input *input, State *state);
bool dust_step_by(DustPhase *spread, DustPhase *blow, const Input *input, State *state);

// One loop of wind, through the purifier's row `near` and the wall's row `far`.
void dust_blow_loop(const Input *input, State *state, int near, int far);

int dust_total(const Input *input, const State *state);
int dust_thickest(const Input *input, const State *state);

// Clears the old purifier away. The row is brought within what the statement allows.
void dust_put_purifier(Input *input, int upper);

extern const BoardFormat DUST_FORMAT;
extern const Problem dust_problem;
extern const Mistake dust_mistakes[];

void dust_read(Reader *reader, Input *input);
void dust_start(const Input *input, State *state);
Message dust_narrate(const Input *input, const State *state);
const char *dust_mark(const State *state);
void dust_view_setup(const Input *input, View *view);
void dust_view_state(const Input *input, const State *state, View *view);
void dust_write(const Input *input, Text *out);
void dust_generate(Sizing sizing, Random *random, Text *out);
EditResult dust_edit(Input *input, const State *state, const Edit *edit, Text *out);

#endif

// 17144 Fine Dust. A step is one phase, so a second takes two.
#ifndef SNAKEDICE_DUST_H
#define SNAKEDICE_DUST_H

#define BOARD_MAX_SIDE 50
#include "base/board.h"
#include "judge/judging.h"

enum {
    DUST_PURIFIER = -1,
    DUST_MIN_SIDE = 6,
    DUST_MAX_AMOUNT = 1000,
    DUST_MAX_SECONDS = 1000,
    DUST_ROWS_CLEAR = 2, // above the purifier, and below it

    // The room as one array, with blank ones all round, so that a loop needs no edges.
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
    int removed; // by the purifier, in the last phase
    uint16_t dust[DUST_CELLS];
    uint16_t open[DUST_CELLS];  // all ones where dust can be
    uint16_t exits[DUST_CELLS]; // how many neighbours are open
};

static inline int dust_place(int row, int col) {
    return (row + 1) * DUST_STRIDE + col;
}

// Where the purifier's upper cell may be.
static inline Range dust_upper_rows(const Board *room) {
    return RANGE(DUST_ROWS_CLEAR, room->rows - 2 - DUST_ROWS_CLEAR);
}

typedef void DustPhase(const Input *input, State *state);
void dust_spread(const Input *input, State *state);
void dust_blow(const Input *input, State *state);
bool dust_step_by(DustPhase *spread, DustPhase *blow, const Input *input, State *state);

int dust_total(const Input *input, const State *state);
int dust_thickest(const Input *input, const State *state);

// Puts dust on `percent` of the cells, and the purifier on any row.
void dust_fill(Input *input, int percent, Range amounts, Random *random);

DECLARE_PROBLEM(dust);

#endif

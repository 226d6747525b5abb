// 17144 Fine Dust. A step is one phase, so a second takes two.
#ifndef SNAKEDICE_DUST_H
#define SNAKEDICE_DUST_H

#include "base/board.h"
#include "base/judging.h"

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

typedef struct {
    Board room;
    int seconds;
    int upper; // the row of the purifier's upper cell
} DustInput;

typedef struct {
    int phases_done;
    int swallowed; // by the last wind
    uint16_t dust[DUST_CELLS];
    uint16_t open[DUST_CELLS];  // all ones where dust can be
    uint16_t exits[DUST_CELLS]; // how many neighbours are open
} DustState;

static inline int dust_place(int row, int col) {
    return (row + 1) * DUST_STRIDE + col;
}

typedef void DustPhase(const DustInput *input, DustState *state);
void dust_spread(const DustInput *input, DustState *state);
void dust_blow(const DustInput *input, DustState *state);
bool dust_step_by(DustPhase *spread, DustPhase *blow, const DustInput *input, DustState *state);

// One loop of wind, through the purifier's row `near` and the wall's row `far`.
void dust_blow_loop(const DustInput *input, DustState *state, int near, int far);

int dust_total(const DustInput *input, const DustState *state);
int dust_thickest(const DustInput *input, const DustState *state);

// Clears the old purifier away. The row is brought within what the statement allows.
void dust_put_purifier(DustInput *input, int upper);

extern const BoardFormat DUST_FORMAT;
extern const Problem dust_problem;
extern const Mistake dust_mistakes[];

void dust_read(Reader *reader, void *input_memory);
void dust_start(const void *input_memory, void *state_memory);
Message dust_narrate(const void *input_memory, const void *state_memory);
const char *dust_mark(const void *state_memory);
void dust_view_setup(const void *input_memory, Json *json);
void dust_view_state(const void *input_memory, const void *state_memory, Json *json);
void dust_write(const DustInput *input, Text *out);
void dust_generate(Sizing sizing, Random *random, Text *out);
EditResult dust_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out);

#endif

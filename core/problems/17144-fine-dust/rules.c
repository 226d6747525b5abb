#include "dust.h"

#include <string.h>

// Eight cells at once. No cell ever holds more than 1004: it ends a spread with at most five of
// the largest share, and a remainder.
typedef uint16_t Lanes __attribute__((vector_size(16)));
enum { LANES = sizeof(Lanes) / sizeof(uint16_t) };

static inline Lanes lanes_at(const uint16_t *cells) {
    Lanes lanes;
    memcpy(&lanes, cells, sizeof lanes);
    return lanes;
}

// WebAssembly cannot divide lanes. Below 1024, 51.25/256 of a number rounds down to its fifth.
static inline Lanes fifths_of(Lanes amounts) {
    return (amounts * 51 + (amounts >> 2)) >> 8;
}

void dust_start(const Input *input, State *state) {
    const Board *room = &input->room;
    FOR_EACH_CELL(cell, room) {
        if (BOARD_AT(room, cell) != DUST_PURIFIER) {
            int place = dust_place(cell.row, cell.col);
            state->dust[place] = (uint16_t)BOARD_AT(room, cell);
            state->open[place] = UINT16_MAX;
            state->exits[place - 1]++;
            state->exits[place + 1]++;
            state->exits[place - DUST_STRIDE]++;
            state->exits[place + DUST_STRIDE]++;
        }
    }
}

// All shares are worked out before any is handed over.
void dust_spread(const Input *input, State *state) {
    uint16_t shares[DUST_CELLS];
    int end = dust_place(input->room.rows, 0);
    for (int place = 0; place < end + DUST_STRIDE; place += LANES) {
        Lanes fifths = fifths_of(lanes_at(state->dust + place));
        memcpy(shares + place, &fifths, sizeof fifths);
    }
    for (int place = dust_place(0, 0); place < end; place += LANES) {
        const uint16_t *share = shares + place;
        Lanes kept =
            lanes_at(state->dust + place) - lanes_at(share) * lanes_at(state->exits + place);
        Lanes received = lanes_at(share - 1) + lanes_at(share + 1) + lanes_at(share - DUST_STRIDE) +
                         lanes_at(share + DUST_STRIDE);
        Lanes amounts = (kept + received) & lanes_at(state->open + place);
        memcpy(state->dust + place, &amounts, sizeof amounts);
    }
}

// One loop of wind, through the purifier's row `near` and the wall's row `far`. Cells are moved in
// order against the wind, so that each is read before it is written over.
static void blow_loop(const Input *input, State *state, int near, int far) {
    uint16_t *outlet_row = state->dust + dust_place(near, 0);
    uint16_t *wall_row = state->dust + dust_place(far, 0);
    int outwards = far > near ? DUST_STRIDE : -DUST_STRIDE;
    size_t last = (size_t)input->room.cols - 1;
    state->removed += outlet_row[outwards];
    for (uint16_t *row = outlet_row + outwards; row != wall_row; row += outwards) {
        row[0] = row[outwards];
    }
    memmove(wall_row, wall_row + 1, last * sizeof *wall_row);
    for (uint16_t *row = wall_row; row != outlet_row; row -= outwards) {
        row[last] = (row - outwards)[last];
    }
    memmove(outlet_row + 1, outlet_row, last * sizeof *outlet_row);
}

void dust_blow(const Input *input, State *state) {
    blow_loop(input, state, input->upper, 0);
    blow_loop(input, state, input->upper + 1, input->room.rows - 1);
}

bool dust_step_by(DustPhase *spread, DustPhase *blow, const Input *input, State *state) {
    if (state->phases_done == 2 * input->seconds) {
        return false;
    }
    state->removed = 0;
    (state->phases_done++ % 2 == 0 ? spread : blow)(input, state);
    return true;
}

bool dust_step(const Input *input, State *state) {
    return dust_step_by(dust_spread, dust_blow, input, state);
}

int dust_total(const Input *input, const State *state) {
    int total = 0;
    for (int place = 0; place < dust_place(input->room.rows, 0); place++) {
        total += state->dust[place];
    }
    return total;
}

void dust_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, dust_total(input, state));
}

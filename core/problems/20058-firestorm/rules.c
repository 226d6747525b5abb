#include "firestorm.h"

#include "base/groups.h"

// Four cells at once. Every side is a multiple of four.
typedef int Lanes __attribute__((vector_size(16)));
enum { LANES = sizeof(Lanes) / sizeof(int) };

static inline Lanes lanes_at(const int *cells) {
    Lanes lanes;
    memcpy(&lanes, cells, sizeof lanes);
    return lanes;
}

void firestorm_start(const Input *input, State *state) {
    board_copy(&state->ice, &input->ice);
}

static void turn(const Input *input, State *state) {
    state->level = input->levels[state->spell++];
    state->quarters = state->level > 0;
    if (state->quarters) {
        board_turn_blocks(&state->turned, &state->ice, 1 << state->level, 1);
    } else {
        board_copy(&state->turned, &state->ice);
    }
}

// Reads only `turned`, so that all cells melt at once. A comparison gives -1 in a lane where it
// holds.
static void melt(State *state) {
    int side = state->turned.rows;
    // With no ice all round, a neighbour needs no test of the bounds.
    int icy[BOARD_MAX_SIDE + 2][BOARD_MAX_SIDE + 2];
    memset(icy[0], 0, sizeof icy[0]);
    memset(icy[side + 1], 0, sizeof icy[0]);
    for (int row = 0; row < side; row++) {
        icy[row + 1][0] = icy[row + 1][side + 1] = 0;
        for (int col = 0; col < side; col += LANES) {
            Lanes ones = -(lanes_at(&state->turned.at[row][col]) > 0);
            memcpy(&icy[row + 1][col + 1], &ones, sizeof ones);
        }
    }
    Lanes emptied = {0};
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col += LANES) {
            Lanes neighbours = lanes_at(&icy[row][col + 1]) + lanes_at(&icy[row + 2][col + 1]) +
                               lanes_at(&icy[row + 1][col]) + lanes_at(&icy[row + 1][col + 2]);
            Lanes amounts = lanes_at(&state->turned.at[row][col]);
            Lanes lost = (amounts > 0) & (neighbours < (int)FIRESTORM_SAFE_NEIGHBOURS) & 1;
            amounts -= lost;
            emptied += lost & (amounts == 0);
            memcpy(&state->ice.at[row][col], &amounts, sizeof amounts);
        }
    }
    state->emptied = emptied[0] + emptied[1] + emptied[2] + emptied[3];
}

bool firestorm_step(const Input *input, State *state) {
    if (state->phase == FIRESTORM_END) {
        return false;
    }
    if (state->phase == FIRESTORM_TURN) {
        state->phase = FIRESTORM_MELT;
        melt(state);
    } else if (state->spell < input->spell_count) {
        state->phase = FIRESTORM_TURN;
        turn(input, state);
    } else {
        state->phase = FIRESTORM_END;
    }
    return true;
}

void firestorm_find_lumps(const Board *ice, Lumps *lumps) {
    Cell members[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
    lumps->count = 0;
    lumps->largest = (Lump){0};
    board_reset(&lumps->numbers, ice->rows, ice->cols, 0);
    FOR_EACH_CELL(cell, ice) {
        if (firestorm_is_icy(ice, cell) && BOARD_AT(&lumps->numbers, cell) == 0) {
            Lump lump = {cell, group_fill(ice, cell, joins_by_value, FIRESTORM_ICY, &lumps->numbers,
                                          lumps->count + 1, members)};
            lumps->list[lumps->count++] = lump;
            lumps->largest = lump.size > lumps->largest.size ? lump : lumps->largest;
        }
    }
}

void firestorm_answer(const Input *input, const State *state, Text *out) {
    Lumps lumps;
    firestorm_find_lumps(&state->ice, &lumps);
    TEXT_ADD_LINE(out, board_sum(&state->ice));
    TEXT_ADD_LINE(out, lumps.largest.size);
}

// A set of the cells of a grid of at most 8 × 8, a byte for each row.
#ifndef SNAKEDICE_BITS_H
#define SNAKEDICE_BITS_H

#include "base/board.h"
#include "base/view.h"

typedef uint64_t Bits;

enum { BITS_SIDE = 8 };

static inline Bits bit_of(Cell cell) {
    return UINT64_C(1) << (cell.row * BITS_SIDE + cell.col);
}

static inline bool bits_has(Bits bits, Cell cell) {
    return inside_grid(cell, BITS_SIDE, BITS_SIDE) && (bits & bit_of(cell));
}

static inline int bits_count(Bits bits) {
    return __builtin_popcountll(bits);
}

// The first of a set that is not empty, row by row.
static inline Bits bits_first(Bits bits) {
    return bits & (0 - bits);
}

static inline Cell bits_cell(Bits bits) {
    int place = __builtin_ctzll(bits);
    return (Cell){place / BITS_SIDE, place % BITS_SIDE};
}

// The cells that share an edge with any of these.
static inline Bits bits_around(Bits bits) {
    const Bits first_column = UINT64_C(0x0101010101010101);
    return (bits << 1 & ~first_column) | (bits & ~first_column) >> 1 | bits << BITS_SIDE |
           bits >> BITS_SIDE;
}

static inline Bits bits_where(const Board *board, int value) {
    Bits bits = 0;
    FOR_EACH_CELL(cell, board) {
        bits |= BOARD_AT(board, cell) == value ? bit_of(cell) : 0;
    }
    return bits;
}

static inline void show_bits(View *view, const char *name, Bits bits) {
    begin_list(view, name);
    for (; bits; bits &= bits - 1) {
        SHOW(view, AS_CELL(NULL, bits_cell(bits)));
    }
    end_list(view);
}

#endif

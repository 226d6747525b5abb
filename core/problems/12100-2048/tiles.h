// 12100 2048 (Easy). Shorter sequences are tried first, and a step of the search goes straight to
// the next that beats the best so far. A move at most doubles a tile, so there are at most five
// such steps.
//
// Outside the input, a tile is kept as its exponent: 3 for an 8, and 0 for an empty cell.
#ifndef SNAKEDICE_TILES_H
#define SNAKEDICE_TILES_H

#define BOARD_MAX_SIDE 20
#include "base/board.h"
#include "judge/judging.h"

enum { TILES_MAX_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE };
enum { TILES_MOVES = 5, TILES_MAX_EXPONENT = 10 };

// Room for inputs beyond the statement, and for a mistake's extra move.
enum { TILES_ACCEPTED_EXPONENT = 14, TILES_ACCEPTED_MOVES = TILES_MOVES + 1 };
enum { TILES_EXPONENTS = TILES_ACCEPTED_EXPONENT + TILES_ACCEPTED_MOVES + 1 };

struct Input {
    Board board;
};

typedef struct {
    int side;
    int16_t counts[TILES_EXPONENTS]; // of the tiles with each exponent from 1
    uint8_t at[TILES_MAX_CELLS];     // a cell's place is row * side + col
} TilesGrid;

// A sequence of moves, with the grid after each number of them.
typedef struct {
    int length;
    int largest;
    Direction moves[TILES_ACCEPTED_MOVES];
    TilesGrid grids[TILES_ACCEPTED_MOVES + 1];
} TilesPlan;

struct State {
    // The search.
    TilesPlan best;
    bool is_settled;

    // Then the best plan is played, one move a step.
    int played;
};

// The places of a row or column, from the edge that a move goes towards.
typedef struct {
    int first;
    int stride;
} TilesLine;

static inline TilesLine tiles_line(int side, Direction direction, int index) {
    switch (direction) {
    case NORTH:
        return (TilesLine){index, side};
    case SOUTH:
        return (TilesLine){(side - 1) * side + index, -side};
    case WEST:
        return (TilesLine){index * side, 1};
    default:
        return (TilesLine){index * side + side - 1, -1};
    }
}

static inline int tiles_value(int exponent) {
    return exponent > 0 ? 1 << exponent : 0;
}

static inline int tiles_exponent(int value) {
    return value > 0 ? __builtin_ctz((unsigned)value) : 0;
}

void tiles_recount(TilesGrid *grid);
int tiles_largest(const TilesGrid *grid);
bool tiles_differ(const TilesGrid *first, const TilesGrid *second);
void tiles_move(const TilesGrid *from, Direction direction, TilesGrid *to);

// Whether the tiles would make one of exponent `goal` in time, if any two equal ones could merge.
bool tiles_may_reach(const TilesGrid *grid, int goal, int moves);

bool tiles_step_within(int most_moves, State *state);

// A square board of exponents, with at least one tile.
Board tiles_scattered(int side, int percent, Range exponents, Random *random);
void tiles_from_exponents(Input *input, Board exponents);

// Draws a few boards, and stops at one whose answer takes at least `moves` moves.
void tiles_needing(Input *input, int moves, int side, Range exponents, Random *random);

DECLARE_PROBLEM(tiles);

#endif

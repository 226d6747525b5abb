// 12100 2048 (Easy). Shorter sequences are tried first, and a step of the search goes straight to
// the next that beats the best so far. A move at most doubles a tile, so there are five at most.
//
// A tile is kept as its exponent: 3 for an 8, and 0 for an empty cell.
#ifndef SNAKEDICE_TILES_H
#define SNAKEDICE_TILES_H

#include "base/board.h"
#include "judge/judging.h"

enum { TILES_MAX_SIDE = 20, TILES_MAX_CELLS = TILES_MAX_SIDE * TILES_MAX_SIDE };
enum { TILES_MOVES = 5, TILES_MAX_EXPONENT = 10 };

// Room for inputs beyond the statement, and for a mistake's extra move.
enum { TILES_HELD_EXPONENT = 14, TILES_HELD_MOVES = TILES_MOVES + 1 };
enum { TILES_EXPONENTS = TILES_HELD_EXPONENT + TILES_HELD_MOVES + 1 };

struct Input {
    Board exponents;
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
    Direction moves[TILES_HELD_MOVES];
    TilesGrid grids[TILES_HELD_MOVES + 1];
} TilesPlan;

struct State {
    // Act one.
    TilesPlan best;
    bool is_settled;

    // Act two plays the best plan, one move a step.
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

void tiles_recount(TilesGrid *grid);
int tiles_largest(const TilesGrid *grid);
bool tiles_differ(const TilesGrid *first, const TilesGrid *second);
void tiles_move(const TilesGrid *from, Direction direction, TilesGrid *to);

// Whether the tiles would make one of exponent `goal` in time, if any two could meet at will.
bool tiles_may_reach(const TilesGrid *grid, int goal, int moves);

void tiles_start(const Input *input, State *state);
bool tiles_step_within(int most_moves, State *state);

// A square board with at least one tile.
Board tiles_scattered(int side, int percent, Range exponents, Random *random);
// The same, redrawn a few times in the hope that its answer takes at least `moves` moves.
Board tiles_needing(int moves, int side, Range exponents, Random *random);

void tiles_write(const Board *exponents, Text *out);

extern const Problem tiles_problem;
extern const Mistake tiles_mistakes[];

void tiles_read(Reader *reader, Input *input);
Message tiles_narrate(const Input *input, const State *state);
const char *tiles_mark(const State *state);
void tiles_view_setup(const Input *input, View *view);
void tiles_view_state(const Input *input, const State *state, View *view);
void tiles_generate(Sizing sizing, Random *random, Text *out);
EditResult tiles_edit(Input *input, const State *state, const Edit *edit, Text *out);

#endif

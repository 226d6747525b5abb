// 20058 Wizard Shark and Firestorm. A spell takes two steps: the turn, and the melting.
#ifndef SNAKEDICE_FIRESTORM_H
#define SNAKEDICE_FIRESTORM_H

#define BOARD_MAX_SIDE 64
#include "base/board.h"
#include "judge/judging.h"

enum {
    FIRESTORM_MIN_POWER = 2,
    FIRESTORM_MAX_POWER = 6,
    FIRESTORM_MAX_ICE = 100,
    FIRESTORM_MAX_SPELLS = 1000,
    FIRESTORM_MAX_LUMPS = BOARD_MAX_SIDE * BOARD_MAX_SIDE / 2,
    FIRESTORM_SAFE_NEIGHBOURS = 3 // with so many icy ones, a cell does not melt
};

#define FIRESTORM_ICY RANGE(1, FIRESTORM_MAX_ICE)

struct Input {
    int power; // the side is 2 to this
    int spell_count;
    Board ice;
    uint8_t levels[FIRESTORM_MAX_SPELLS];
};

typedef enum { FIRESTORM_START, FIRESTORM_TURN, FIRESTORM_MELT, FIRESTORM_END } FirestormPhase;

struct State {
    FirestormPhase phase;
    int spell; // from 1
    int level;
    int quarters; // of the last turn, clockwise
    int emptied;  // cells that lost their last ice in the last melting
    Board turned; // as the last turn left it
    Board ice;    // as the last melting left it
};

typedef struct {
    Cell first; // row by row
    int size;
} Lump;

typedef struct {
    int count;
    Lump largest; // the first of its size, and of size 0 if there is no ice
    Lump list[FIRESTORM_MAX_LUMPS];
    Board numbers; // each cell's lump, from 1
} Lumps;

static inline bool firestorm_is_icy(const Board *ice, Cell cell) {
    return board_has(ice, cell) && BOARD_AT(ice, cell) > 0;
}

void firestorm_find_lumps(const Board *ice, Lumps *lumps);

// Sets the side, puts ice on `percent` of the cells, and draws a level for each spell.
void firestorm_fill(Input *input, int percent, Range amounts, Random *random);

DECLARE_PROBLEM(firestorm);

#endif

// 14502 Laboratory. A step of the search goes straight to the next choice of walls that beats the
// best so far.
#ifndef SNAKEDICE_LAB_H
#define SNAKEDICE_LAB_H

#define BOARD_MAX_SIDE 8
#include "base/bits.h"
#include "judge/judging.h"

enum { LAB_EMPTY, LAB_WALL, LAB_VIRUS };
enum { LAB_MIN_SIDE = 3, LAB_NEW_WALLS = 3, LAB_MIN_VIRUSES = 2, LAB_MAX_VIRUSES = 10 };

struct Input {
    Board lab;
};

struct State {
    Bits empty;
    Bits sources;

    // The search. Choices are counted in the order of their cells, row by row.
    int tried;
    Bits walls; // the best so far
    int safest;
    bool is_settled;

    // The replay spreads the virus round the best walls, one cell further each step.
    int waves;
    Bits infected;
    Bits newest;
};

// Whether the search may build on these three cells, each later than the one before.
typedef bool LabAllows(const State *state, Bits first, Bits second, Bits third);
bool lab_step_by(LabAllows *allows, State *state);

// All that the virus reaches from `infected` through `open`.
Bits lab_spread(Bits infected, Bits open);

static inline int lab_count(const Board *lab, int content) {
    return board_count(lab, RANGE(content, content));
}

// Places random walls, and then the viruses. At least three cells stay empty.
void lab_fill(Board *lab, int wall_percent, int viruses, Random *random);

DECLARE_PROBLEM(lab);

#endif

// A walker follows a list of moves over a board, and picks up the coins on each cell.
#ifndef SNAKEDICE_WALKER_H
#define SNAKEDICE_WALKER_H

#define BOARD_MAX_SIDE 20
#include "base/board.h"
#include "judge/judging.h"

enum { WALKER_MAX_MOVES = 100 };

struct Input {
    Board coins;
    int move_count;
    Direction moves[WALKER_MAX_MOVES]; // the format lists its words in the order of Direction
};

struct State {
    Board coins;
    Cell position;
    int moves_done;
    int total;
    bool was_blocked;
};

DECLARE_PROBLEM(walker);

#endif

// 17143 Fishing King. Rows and columns count from 1, as in the statement.
#ifndef SNAKEDICE_FISHING_H
#define SNAKEDICE_FISHING_H

#include "judge/judging.h"

enum { FISHING_SIDE = 100, FISHING_SHARKS = 10000, FISHING_SPEED = 1000, FISHING_SIZE = 10000 };
enum { FISHING_UP = 1, FISHING_DOWN, FISHING_RIGHT, FISHING_LEFT };

// A shark that is caught or eaten stays in the list until the next phase, so that it can be shown.
enum { FISHING_FREE, FISHING_CAUGHT, FISHING_EATEN };

typedef struct {
    uint8_t row, col, heading, fate;
    int16_t speed;
    int16_t swum; // cells in the last swim, less the round trips before the last
    int size;
} Shark;

struct Input {
    int rows, cols, count;
    Shark sharks[FISHING_SHARKS];
    // Reading fills these with the sharks' numbers, from 1.
    int16_t in_cell[FISHING_SIDE + 1][FISHING_SIDE + 1];
    int16_t of_size[FISHING_SIZE + 1];
};

enum { FISHING_START, FISHING_WALK, FISHING_CATCH, FISHING_SWIM, FISHING_EAT, FISHING_END };

struct State {
    int phase, angler, total, count;
    int eaten;           // in this second
    Shark winner, loser; // of the last meeting; or the loser is the catch
    Shark sharks[FISHING_SHARKS];
    int16_t largest[FISHING_SIDE + 1]
                   [FISHING_SIDE + 1]; // the number of each cell's largest arrival
};

static inline int fishing_side_along(const Input *input, const Shark *shark) {
    return shark->heading <= FISHING_DOWN ? input->rows : input->cols;
}

void fishing_swim(const Input *input, Shark *shark);
void fishing_arrive(State *state, int index);
int fishing_next_phase(const State *state);

// A step, in which `swim_all` moves every shark and lets it arrive.
bool fishing_step_with(const Input *input, State *state, void (*swim_all)(const Input *, State *));

// Fills about `percent` of a pool whose sides are set.
void fishing_fill(Input *input, int percent, int fastest, Random *random);

DECLARE_PROBLEM(fishing);

#endif

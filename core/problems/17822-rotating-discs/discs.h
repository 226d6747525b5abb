// 17822 Rotating Discs. A row of a board is a disc and a column is a place, both from 0.
#ifndef SNAKEDICE_DISCS_H
#define SNAKEDICE_DISCS_H

#define BOARD_MAX_SIDE 50
#include "base/board.h"
#include "judge/judging.h"

enum { DISCS_COMMANDS = 50, DISCS_GREATEST = 1000, DISCS_GAP = 0 };
enum { DISCS_CLOCKWISE, DISCS_ANTICLOCKWISE };

typedef struct {
    int every; // the discs whose numbers are multiples of this turn
    int way;
    int places;
} DiscCommand;

struct Input {
    Board numbers;
    int command_count;
    DiscCommand commands[DISCS_COMMANDS];
};

typedef enum {
    DISCS_START,
    DISCS_TURN,
    DISCS_MATCH,
    DISCS_ERASE,
    DISCS_AVERAGE,
    DISCS_LEVEL,
    DISCS_END
} DiscPhase;

// Bits that say which neighbours equal a number. The other two sides are their neighbours' bits.
enum { DISCS_NEXT_PLACE = 1, DISCS_NEXT_DISC = 2 };

typedef struct {
    int total;
    int divisor;
} Mean;

struct State {
    DiscPhase phase;
    int command; // from 1
    int sum;
    int count;
    Mean mean;
    int turned[BOARD_MAX_SIDE]; // places clockwise, in all
    int spun[BOARD_MAX_SIDE];   // and by the last command
    Board numbers;
    Board changes; // what matching or averaging has decided to add to each number
    uint8_t links[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
};

// The parts of the rules that a mistake may replace.
typedef struct {
    void (*link)(State *state);
    Mean (*mean)(const State *state);
} DiscRules;

void discs_link(State *state);
Mean discs_mean(const State *state);
bool discs_step_with(const Input *input, State *state, DiscRules rules);

static inline bool discs_command_is_over(const State *state) {
    return state->phase == DISCS_ERASE || state->phase == DISCS_LEVEL ||
           (state->phase == DISCS_TURN && state->count == 0);
}

// Gives an input with its sizes set random commands, and numbers in that range.
void discs_fill(Input *input, Range values, Random *random);

DECLARE_PROBLEM(discs);

#endif

// 14499 Dice Rolling. Rows and columns count from 0, as in the statement.
#ifndef SNAKEDICE_DICE_H
#define SNAKEDICE_DICE_H

#define BOARD_MAX_SIDE 20
#include "base/board.h"
#include "base/die.h"
#include "judge/judging.h"

// More orders than the statement's are played, with a warning.
enum { DICE_MAX_NUMBER = 9, DICE_MAX_ORDERS = 1000, DICE_ACCEPTED_ORDERS = 5000 };

struct Input {
    Board map;
    Cell start;
    int order_count;
    uint8_t orders[DICE_ACCEPTED_ORDERS]; // 1 to 4
};

typedef enum { DICE_STARTED, DICE_IGNORED, DICE_COPIED_TO_CELL, DICE_COPIED_TO_DIE } DiceOutcome;

struct State {
    int orders_done;
    Cell position;
    Die die;
    Board map;
    DiceOutcome outcome;
    int printed_count;
    uint8_t printed[DICE_ACCEPTED_ORDERS];
};

static inline Direction dice_order_direction(int order) {
    static const Direction directions[] = {EAST, WEST, NORTH, SOUTH};
    return directions[order - 1];
}

// The phases of an order, around the roll itself. The first returns false if it is ignored.
bool dice_move(const Input *input, State *state, Direction direction);
void dice_copy_and_print(State *state);
void dice_print_top(State *state);

// For generators. A walk keeps an order that leaves the map `blocked_percent` of the time, and
// draws again for one that leads somewhere new `return_percent` of the time.
void dice_fill_map(Input *input, int filled_percent, Random *random);
void dice_walk(Input *input, int blocked_percent, int return_percent, Random *random);

DECLARE_PROBLEM(dice);

#endif

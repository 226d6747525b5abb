// 17837 New Game 2. One piece's act takes two or three steps: the lift, a reversal if it is
// blocked, and the move. Pieces count from 0 here.
#ifndef SNAKEDICE_NEWGAME_H
#define SNAKEDICE_NEWGAME_H

#define BOARD_MAX_SIDE 12
#include "base/board.h"
#include "judge/judging.h"

enum { NEWGAME_WHITE, NEWGAME_RED, NEWGAME_BLUE };
enum { NEWGAME_RIGHT = 1, NEWGAME_LEFT, NEWGAME_UP, NEWGAME_DOWN };
enum { NEWGAME_MIN_SIDE = 4, NEWGAME_MIN_PIECES = 4, NEWGAME_MAX_PIECES = 10 };
enum { NEWGAME_TOWER = 4, NEWGAME_LAST_TURN = 1000 };

// As the input has it.
typedef struct {
    int row, col, heading;
} Placing;

struct Input {
    Board colours;
    int count;
    Placing placings[NEWGAME_MAX_PIECES];
};

// From the bottom up.
typedef struct {
    uint8_t height;
    uint8_t pieces[NEWGAME_MAX_PIECES];
} Stack;

typedef enum {
    NEWGAME_STARTED,
    NEWGAME_LIFTED,
    NEWGAME_REVERSED,
    NEWGAME_MOVED,
    NEWGAME_STAYED,
    NEWGAME_ENDED
} NewgamePhase;

struct State {
    NewgamePhase phase;
    int turn;
    int actor;
    int load;    // the actor and the pieces above it
    int flipped; // how many pieces the move turned upside down
    Cell target;
    int target_colour; // blue if it is off the board
    bool has_reversed;
    bool has_tower; // a stack that ends the game
    Cell cells[NEWGAME_MAX_PIECES];
    Direction directions[NEWGAME_MAX_PIECES];
    Stack stacks[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
};

static inline Cell newgame_first_cell(const Placing *placing) {
    return (Cell){placing->row - 1, placing->col - 1};
}

static inline const Stack *newgame_stack_at(const State *state, Cell cell) {
    return &state->stacks[cell.row][cell.col];
}

// How many pieces are below it.
static inline int newgame_floor(const State *state, int piece) {
    const Stack *stack = newgame_stack_at(state, state->cells[piece]);
    int below = 0;
    while (stack->pieces[below] != piece) {
        below++;
    }
    return below;
}

static inline bool newgame_ends_act(const State *state) {
    return state->phase == NEWGAME_MOVED || state->phase == NEWGAME_STAYED;
}

// Turns the top `count` pieces on the target upside down.
void newgame_flip(State *state, int count);

// The turn in which the game would end if it had `most_turns` of them, or else 0.
int newgame_ending_turn(const Input *input, int most_turns);

// Puts each piece that is off the board, or on an earlier piece, on a free cell.
void newgame_repair(Input *input);

// What an act may bring into play.
enum {
    NEWGAME_SPLITS = 1,         // pieces stay below the load
    NEWGAME_FLIPS_ONTO = 2,     // several land on red, on top of others
    NEWGAME_REVERSES_LOAD = 4,  // a piece that carries others reverses
    NEWGAME_REVERSES_FLIP = 8,  // and then they land on red
    NEWGAME_STAYS = 16,         // both sides are blocked
    NEWGAME_STAYS_ON_RED = 32,  // while it carries others on red
    NEWGAME_PASSES_TOWER = 64,  // the last stack has more than four
    NEWGAME_ANY_SITUATION = 127 // all of these
};

// How to draw a game. Of `tries` games, it keeps the one that ends within `turns` and shows most
// of what is `wanted`, or the last if none ends.
typedef struct {
    int side;
    int count;
    int spread; // the side of the square that the pieces start in
    Range turns;
    unsigned wanted;
    int tries;
} Recipe;

void newgame_draw(Input *input, Recipe recipe, Random *random);

DECLARE_PROBLEM(newgame);

#endif

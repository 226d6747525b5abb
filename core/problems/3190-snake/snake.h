// 3190 Snake. Rows and columns count from 1, as in the statement.
#ifndef SNAKEDICE_SNAKE_H
#define SNAKEDICE_SNAKE_H

#include "judge/judging.h"

enum {
    SNAKE_MAX_SIZE = 100,
    SNAKE_MAX_APPLES = 100,
    SNAKE_MAX_TURNS = 100,
    SNAKE_MAX_SECOND = 10000,
    SNAKE_ACCEPTED_ITEMS = 1000, // longer lists than the statement's are played, with a warning
    SNAKE_BODY_SLOTS = 1024
};

#define SNAKE_START ((Cell){1, 1})

// The first two are the letters L and D.
typedef enum { SNAKE_LEFT, SNAKE_RIGHT, SNAKE_STRAIGHT } SnakeSide;

typedef struct {
    int second;
    SnakeSide side;
} SnakeTurn;

struct Input {
    int size;
    int apple_count;
    int turn_count;
    Cell apples[SNAKE_ACCEPTED_ITEMS];
    SnakeTurn turns[SNAKE_ACCEPTED_ITEMS]; // by increasing second
};

enum { SNAKE_CELL_BODY = 1, SNAKE_CELL_APPLE = 2 };

typedef enum {
    SNAKE_STARTED,
    SNAKE_MOVED,
    SNAKE_ATE,
    SNAKE_HIT_WALL,
    SNAKE_HIT_BODY,
    SNAKE_HIT_TAIL
} SnakeOutcome;

struct State {
    int second;
    Direction direction;
    int next_turn;
    SnakeOutcome outcome;
    bool has_turned; // in this second

    // The body is a ring-buffer queue from tail to head, and the grid says in constant time
    // whether a cell is in it.
    int tail_slot;
    int length;
    Cell body[SNAKE_BODY_SLOTS];
    uint8_t grid[SNAKE_MAX_SIZE + 1][SNAKE_MAX_SIZE + 1];
};

// Place 0 is the head.
static inline Cell snake_body_cell(const State *state, int place) {
    int slot = state->tail_slot + state->length - 1 - place;
    return state->body[(slot + SNAKE_BODY_SLOTS) % SNAKE_BODY_SLOTS];
}

static inline Cell snake_cell_beside(const State *state, Direction direction) {
    return neighbour(snake_body_cell(state, 0), direction);
}

static inline bool snake_has_crashed(const State *state) {
    return state->outcome >= SNAKE_HIT_WALL;
}

static inline bool snake_on_board(const Input *input, Cell cell) {
    return inside_grid((Cell){cell.row - 1, cell.col - 1}, input->size, input->size);
}

static inline Direction snake_turned(Direction heading, SnakeSide side) {
    return side == SNAKE_LEFT ? turned_left(heading) : turned_right(heading);
}

// The phases of a second. The first returns false once the game is over, and the last carries out
// the turn of the present second, if there is one.
bool snake_begin_second(State *state);
SnakeOutcome snake_advance(const Input *input, State *state);
void snake_take_turn(const Input *input, State *state);

void snake_push_head(State *state, Cell cell);
void snake_pop_tail(State *state);

// How a generated game is played.
typedef struct {
    int size;
    int apples; // as many as fit
    int turns;
    int apple_percent;  // how often an unvisited cell ahead gets an apple
    int turn_percent;   // how often it turns with no need; 0 makes the longest game
    int unsafe_percent; // how often it turns at random, safe or not
    int crash_from;     // from this turn on it tries to hit its own body
} SnakePlan;

void snake_play(Input *input, SnakePlan plan, Random *random);

DECLARE_PROBLEM(snake);

#endif

// 3190 Snake. Rows and columns count from 1, as in the statement.
#ifndef SNAKEDICE_SNAKE_H
#define SNAKEDICE_SNAKE_H

#include "judge/judging.h"

enum {
    SNAKE_MAX_SIZE = 100,
    SNAKE_MAX_APPLES = 100,
    SNAKE_MAX_TURNS = 100,
    SNAKE_MAX_SECOND = 10000,
    SNAKE_HELD_ITEMS = 1000, // longer lists than the statement's are played, with a warning
    SNAKE_BODY_SLOTS = 1024
};

typedef struct {
    int second;
    char letter; // 'L' or 'D'
} SnakeTurn;

struct Input {
    int size;
    int apple_count;
    int turn_count;
    Cell apples[SNAKE_HELD_ITEMS];
    SnakeTurn turns[SNAKE_HELD_ITEMS]; // by increasing second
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
    char turned; // the letter of the turn made this second, if any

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

static inline bool snake_has_crashed(const State *state) {
    return state->outcome >= SNAKE_HIT_WALL;
}

static inline bool snake_on_board(const Input *input, Cell cell) {
    return inside_grid((Cell){cell.row - 1, cell.col - 1}, input->size, input->size);
}

static inline Direction snake_turned(Direction heading, char letter) {
    return letter == 'L' ? turned_left(heading) : turned_right(heading);
}

// The phases of a second. The first returns false once the game is over, and the last carries out
// the turn that is dated the present second, if there is one.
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
    int apple_percent;    // how often a fresh cell ahead gets an apple
    int wander_percent;   // how often it turns with no need; 0 makes the longest game
    int reckless_percent; // how often it steers without looking
    int coil_from;        // from this turn on it curls up to bite itself
} SnakePlan;

void snake_play(SnakePlan plan, Random *random, Text *out);

extern const Problem snake_problem;
extern const Mistake snake_mistakes[];

void snake_read(Reader *reader, Input *input);
void snake_start(const Input *input, State *state);
bool snake_step(const Input *input, State *state);
Message snake_narrate(const Input *input, const State *state);
const char *snake_mark(const State *state);
void snake_view_setup(const Input *input, View *view);
void snake_view_state(const Input *input, const State *state, View *view);
void snake_write(const Input *input, Text *out);
void snake_generate(Sizing sizing, Random *random, Text *out);
EditResult snake_edit(Input *input, const State *state, const Edit *edit, Text *out);

#endif

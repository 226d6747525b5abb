// 19237 Adult Shark. A way is the statement's code for a direction.
#ifndef SNAKEDICE_SCENTS_H
#define SNAKEDICE_SCENTS_H

#define BOARD_MAX_SIDE 20

#include "base/board.h"
#include "judge/judging.h"

enum { SCENTS_MAX_SHARKS = BOARD_MAX_SIDE * BOARD_MAX_SIDE };
enum { SCENTS_MAX_DURATION = 1000, SCENTS_LAST_SECOND = 1000 };
enum { SCENTS_NO_WAY, SCENTS_UP, SCENTS_DOWN, SCENTS_LEFT, SCENTS_RIGHT, SCENTS_WAYS = 4 };

// A place is a cell's index on the board with a border round it, whose scent never ends.
enum { SCENTS_STRIDE = BOARD_MAX_SIDE + 2, SCENTS_PLACES = SCENTS_STRIDE * SCENTS_STRIDE };

typedef struct {
    uint8_t heading;
    uint8_t lists[SCENTS_WAYS][SCENTS_WAYS]; // by the way that it faces, less 1
} Habits;

struct Input {
    Board sea;
    int count, duration;
    Habits sharks[SCENTS_MAX_SHARKS];
};

typedef struct {
    int16_t number, place;
    uint8_t heading;
    uint8_t faced;  // when it last chose
    uint8_t choice; // of this second
    bool has_lost;  // it stays in the list until the scents fade, so that it can be shown
} Shark;

typedef enum {
    SCENTS_START,
    SCENTS_CHOOSE,
    SCENTS_MOVE,
    SCENTS_FIGHT,
    SCENTS_FADE,
    SCENTS_LAY
} ScentsPhase;

struct State {
    ScentsPhase phase;
    int second, count, losses;
    int fades;                       // so far. A scent's counter is its `until` less this
    Shark sharks[SCENTS_MAX_SHARKS]; // in order of number
    int16_t until[SCENTS_PLACES];
    int16_t owner[SCENTS_PLACES];   // of the last scent, even if that has ended
    int16_t entered[SCENTS_PLACES]; // the last second in which a shark came
};

static inline int scents_place(Cell cell) {
    return (cell.row + 1) * SCENTS_STRIDE + cell.col + 1;
}

static inline Cell scents_cell(int place) {
    return (Cell){place / SCENTS_STRIDE - 1, place % SCENTS_STRIDE - 1};
}

static inline int scents_ahead(const Shark *shark, int way) {
    static const int offsets[] = {0, -SCENTS_STRIDE, SCENTS_STRIDE, -1, 1};
    return shark->place + offsets[way];
}

static inline Direction scents_direction(int way) {
    static const Direction directions[] = {NORTH, SOUTH, WEST, EAST};
    return directions[way - 1];
}

static inline const char *scents_sign(int way) {
    static const char *const signs[] = {"", "↑", "↓", "←", "→"};
    return signs[way];
}

static inline int scents_counter(const State *state, int place) {
    return larger(state->until[place] - state->fades, 0);
}

static inline bool scents_is_clean(const State *state, int place) {
    return state->until[place] <= state->fades;
}

static inline const uint8_t *scents_list(const Input *input, const Shark *shark) {
    return input->sharks[shark->number - 1].lists[shark->heading - 1];
}

void scents_lay(State *state, int duration);

// The second in which one shark is left, or 0 if that is after `last`, which may pass the limit.
int scents_final_second(const Input *input, int last);

bool scents_is_permutation(const uint8_t *list);
bool scents_is_boxed_in(const Board *sea, Cell cell);

// Gives it the next number. Returns false, and adds none, if a shark would be boxed in.
bool scents_add_shark(Input *input, Cell cell);

// Drops the sharks that are missing or boxed in, renumbers the rest, and leaves at least two.
void scents_repair(Input *input);

// Sharks with random habits. Only those on one colour of a chessboard can meet.
void scents_scatter(Input *input, int side, int count, bool on_one_colour, Random *random);
void scents_draw_habits(Input *input, Random *random);

// As many sharks as the largest board can hold.
void scents_fill_densest(Input *input, Random *random);

DECLARE_PROBLEM(scents);

#endif

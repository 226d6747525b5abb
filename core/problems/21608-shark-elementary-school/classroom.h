// 21608 Shark Elementary School. A pupil takes three steps: counting, choosing and sitting down.
#ifndef SNAKEDICE_CLASSROOM_H
#define SNAKEDICE_CLASSROOM_H

#define BOARD_MAX_SIDE 20
#include "base/board.h"
#include "judge/judging.h"

enum { CLASSROOM_MIN_SIDE = 3, CLASSROOM_LIKES = 4 };
enum { CLASSROOM_MAX_PUPILS = BOARD_MAX_SIDE * BOARD_MAX_SIDE };

typedef struct {
    int number;
    int likes[CLASSROOM_LIKES];
} Pupil;

struct Input {
    int side;
    Pupil pupils[CLASSROOM_MAX_PUPILS]; // in the order of their turns
};

typedef enum {
    CLASSROOM_STARTED,
    CLASSROOM_COUNTED,
    CLASSROOM_CHOSE,
    CLASSROOM_SAT,
    CLASSROOM_SCORED
} ClassroomPhase;

enum { CLASSROOM_FREE = -1 };

struct State {
    ClassroomPhase phase;
    int steps;
    int seated;
    Board turns; // of the pupil on each seat, from 0, or CLASSROOM_FREE

    // Each pupil's seat, by turn. The pupil whose turn it is has the chosen one.
    Cell seats[CLASSROOM_MAX_PUPILS];

    // Each seat's count of neighbours: those that the present pupil likes, and the free ones.
    Board liked;
    Board free;

    // The first `scored` pupils have a bit for each side on which they like their neighbour.
    int scored;
    uint8_t liked_sides[CLASSROOM_MAX_PUPILS];
    int total;
};

static inline int classroom_pupil_count(const Input *input) {
    return input->side * input->side;
}

static inline bool classroom_likes(const Pupil *pupil, int number) {
    const int *likes = pupil->likes;
    return likes[0] == number || likes[1] == number || likes[2] == number || likes[3] == number;
}

// The turn of the pupil on that side of the seat. Beyond the wall there is none, as on a free seat.
static inline int classroom_turn_beside(const State *state, Cell seat, Direction side) {
    Cell next = neighbour(seat, side);
    return board_has(&state->turns, next) ? BOARD_AT(&state->turns, next) : CLASSROOM_FREE;
}

// The turn that the last step was a part of.
static inline int classroom_present_turn(const State *state) {
    return state->seated - (state->phase == CLASSROOM_SAT);
}

static inline int classroom_count_sides(unsigned sides) {
    return (int)((sides & 1) + (sides >> 1 & 1) + (sides >> 2 & 1) + (sides >> 3 & 1));
}

static inline int classroom_points(unsigned liked_sides) {
    static const int points[] = {0, 1, 10, 100, 1000};
    return points[classroom_count_sides(liked_sides)];
}

// Scores the seated pupils who have no score yet.
void classroom_score(const Input *input, State *state);

// Each pupil likes others whose turns are at most `reach` away, as far as there are enough.
void classroom_fill(Input *input, int side, int reach, Random *random);

// Makes `percent` of the pupils like the neighbours who come after them. No seat changes by that.
void classroom_befriend(Input *input, int percent, Random *random);

DECLARE_PROBLEM(classroom);

#endif

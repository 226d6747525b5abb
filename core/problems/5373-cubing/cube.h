// 5373 Cubing. A face's stickers are in reading order on this net, seen from outside:
//       U
//     L F R B
//       D
#ifndef SNAKEDICE_CUBE_H
#define SNAKEDICE_CUBE_H

#include "judge/judging.h"

enum { CUBE_MAX_TESTS = 100, CUBE_MAX_MOVES = 1000, CUBE_FACE_SIZE = 9, CUBE_RING_SIZE = 12 };
enum { CUBE_UP, CUBE_DOWN, CUBE_FRONT, CUBE_BACK, CUBE_LEFT, CUBE_RIGHT, CUBE_FACES };

#define CUBE_COLORS "wyrogb"

typedef struct {
    int move_count;
    uint8_t moves[CUBE_MAX_MOVES]; // twice the face, plus 1 if anticlockwise
} CubeTest;

struct Input {
    int test_count;
    CubeTest tests[CUBE_MAX_TESTS];
};

typedef enum { CUBE_SOLVED, CUBE_TURNED, CUBE_PRINTED } CubeOutcome;

// A sticker is the face whose colour it has.
struct State {
    uint8_t stickers[CUBE_FACES * CUBE_FACE_SIZE];
    int test;
    int moves_done;
    CubeOutcome outcome;
    int spun; // quarter turns of the face in this step, and of its strips
    int shifted;
    uint8_t printed[CUBE_MAX_TESTS * CUBE_FACE_SIZE];
};

// The places of the four strips round each face, in the order that a clockwise turn passes them.
extern const uint8_t CUBE_RINGS[CUBE_FACES][CUBE_RING_SIZE];

// The two phases of a move, each by 1 to 3 quarter turns clockwise.
void cube_spin(State *state, int face, int quarters);
void cube_shift(State *state, const uint8_t *ring, int quarters);

// The move that the next step makes, or -1 if it makes none.
static inline int cube_next_move(const Input *input, const State *state) {
    const CubeTest *test = &input->tests[state->test];
    return state->moves_done < test->move_count ? test->moves[state->moves_done] : -1;
}

DECLARE_PROBLEM(cube);

#endif

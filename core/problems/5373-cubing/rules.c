#include "cube.h"

#include <string.h>

// With these, U + 1 is the first sticker of U.
enum { U = -1, D = U + 9, F = D + 9, B = F + 9, L = B + 9, R = L + 9 };

const uint8_t CUBE_RINGS[CUBE_FACES][CUBE_RING_SIZE] = {
    {F + 3, F + 2, F + 1, L + 3, L + 2, L + 1, B + 3, B + 2, B + 1, R + 3, R + 2, R + 1},
    {F + 7, F + 8, F + 9, R + 7, R + 8, R + 9, B + 7, B + 8, B + 9, L + 7, L + 8, L + 9},
    {U + 7, U + 8, U + 9, R + 1, R + 4, R + 7, D + 3, D + 2, D + 1, L + 9, L + 6, L + 3},
    {U + 3, U + 2, U + 1, L + 1, L + 4, L + 7, D + 7, D + 8, D + 9, R + 9, R + 6, R + 3},
    {U + 1, U + 4, U + 7, F + 1, F + 4, F + 7, D + 1, D + 4, D + 7, B + 9, B + 6, B + 3},
    {U + 9, U + 6, U + 3, B + 1, B + 4, B + 7, D + 9, D + 6, D + 3, F + 9, F + 6, F + 3},
};

static void cycle(uint8_t *stickers, const uint8_t *places, int count, int quarters) {
    uint8_t twice[2 * CUBE_RING_SIZE];
    for (int index = 0; index < count; index++) {
        twice[index] = twice[count + index] = stickers[places[index]];
    }
    for (int index = 0; index < count; index++) {
        stickers[places[index]] = twice[count + index - quarters * (count / 4)];
    }
}

void cube_spin(State *state, int face, int quarters) {
    static const uint8_t rim[] = {0, 1, 2, 5, 8, 7, 6, 3};
    cycle(&state->stickers[face * CUBE_FACE_SIZE], rim, COUNT_OF(rim), quarters);
    state->spun += quarters;
}

void cube_shift(State *state, const uint8_t *ring, int quarters) {
    cycle(state->stickers, ring, CUBE_RING_SIZE, quarters);
    state->shifted += quarters;
}

void cube_start(const Input *input, State *state) {
    for (int place = 0; place < COUNT_OF(state->stickers); place++) {
        state->stickers[place] = (uint8_t)(place / CUBE_FACE_SIZE);
    }
    state->moves_done = 0;
    state->outcome = CUBE_SOLVED;
}

bool cube_step(const Input *input, State *state) {
    int move = cube_next_move(input, state);
    state->spun = state->shifted = 0;
    if (move >= 0) {
        cube_spin(state, move / 2, move % 2 ? 3 : 1);
        cube_shift(state, CUBE_RINGS[move / 2], move % 2 ? 3 : 1);
        state->moves_done++;
        state->outcome = CUBE_TURNED;
    } else if (state->outcome != CUBE_PRINTED) {
        memcpy(&state->printed[state->test * CUBE_FACE_SIZE], state->stickers, CUBE_FACE_SIZE);
        state->outcome = CUBE_PRINTED;
    } else if (state->test + 1 < input->test_count) {
        state->test++;
        cube_start(input, state);
    } else {
        return false;
    }
    return true;
}

void cube_answer(const Input *input, const State *state, Text *out) {
    for (int index = 0; index < input->test_count * CUBE_FACE_SIZE; index++) {
        text_add_char(out, CUBE_COLORS[state->printed[index]]);
        text_add(out, index % 3 == 2 ? "\n" : "");
    }
}

#include "cube.h"

// Counts do not depend on how a program lays out a face, as single stickers would.
static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    static const int faces[] = {CUBE_UP, CUBE_FRONT, CUBE_LEFT, CUBE_BACK};
    for (int index = 0; index < COUNT_OF(faces); index++) {
        values[index] = 0;
        for (int place = 0; place < CUBE_FACE_SIZE; place++) {
            values[index] += state->stickers[faces[index] * CUBE_FACE_SIZE + place] == CUBE_UP;
        }
    }
    return state->outcome == CUBE_TURNED ? TRACE_DUE : TRACE_UNCOUNTED;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    for (int place = 0; place < COUNT_OF(state->stickers); place++) {
        compare_code(compared, "stickers", state->stickers[place]);
    }
    compared->title =
        MESSAGE("move", NUMBER("test", state->test + 1), NUMBER("move", state->moves_done));
}

DEFINE_JUDGING(cube, .seconds = 1, .megabytes = 128, .mistakes = cube_mistakes,
               .trace = {{"step", "white_u", "white_f", "white_l", "white_b"}, trace_values},
               .compared = compared_layers);

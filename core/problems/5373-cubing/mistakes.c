#include "cube.h"

#include <string.h>

enum { NO_SPIN, SPIN_BACKWARDS, SAME_ORDER, FAR_SIDE, TWO_LAYOUTS, OVERWRITTEN };

// Variant 0 copies every strip in reading order. The others do so for one of F, B, L and R.
static void put_in_reading_order(uint8_t *ring, int face, int variant) {
    for (uint8_t *strip = ring; strip < ring + CUBE_RING_SIZE; strip += 3) {
        if (strip[0] > strip[2] && (variant == 0 || face == CUBE_DOWN + variant)) {
            memcpy(strip, (uint8_t[]){strip[2], strip[1], strip[0]}, 3);
        }
    }
}

// Variant 0 has B upside down in the moves of L and R, and 1 has D so in those of F and B.
static void turn_one_face_over(uint8_t *ring, int face, int variant) {
    int other = variant == 0 ? CUBE_BACK : CUBE_DOWN;
    for (int index = 0; face / 2 == 2 - variant && index < CUBE_RING_SIZE; index++) {
        if (ring[index] / CUBE_FACE_SIZE == other) {
            ring[index] = (uint8_t)((2 * other + 1) * CUBE_FACE_SIZE - 1 - ring[index]);
        }
    }
}

static void turn_clockwise(State *state, int face, const MistakeState *mistake) {
    uint8_t ring[CUBE_RING_SIZE];
    memcpy(ring, CUBE_RINGS[face], sizeof ring);
    if (mistake->option == SAME_ORDER) {
        put_in_reading_order(ring, face, mistake->variant);
    } else if (mistake->option == TWO_LAYOUTS) {
        turn_one_face_over(ring, face, mistake->variant);
    }
    if (mistake->option != NO_SPIN) {
        cube_spin(state, face, mistake->option == SPIN_BACKWARDS ? 3 : 1);
    }
    cube_shift(state, ring, 1);
    // The strip that is written first is read last, with its new colours. The variant says which.
    for (int index = 0; mistake->option == OVERWRITTEN && index < 3; index++) {
        int last = 3 * mistake->variant + index;
        state->stickers[ring[last]] = state->stickers[ring[(last + 9) % CUBE_RING_SIZE]];
    }
}

// As in most programs, an anticlockwise move is three clockwise ones.
static bool step_turning_wrongly(const Input *input, State *state, MistakeState *mistake) {
    // The variants of FAR_SIDE are the sets of these bits, from all three down to one.
    static const int far_bits[CUBE_FACES] = {[CUBE_DOWN] = 1, [CUBE_BACK] = 2, [CUBE_LEFT] = 4};
    int move = cube_next_move(input, state);
    if (move < 0) {
        return cube_step(input, state);
    }
    state->spun = state->shifted = 0;
    move ^= mistake->option == FAR_SIDE && (far_bits[move / 2] & (7 - mistake->variant));
    for (int quarters = move % 2 ? 3 : 1; quarters > 0; quarters--) {
        turn_clockwise(state, move / 2, mistake);
    }
    state->moves_done++;
    state->outcome = CUBE_TURNED;
    return true;
}

static bool step_without_reset(const Input *input, State *state, MistakeState *mistake) {
    uint8_t kept[sizeof state->stickers];
    memcpy(kept, state->stickers, sizeof kept);
    bool stepped = cube_step(input, state);
    if (state->outcome == CUBE_SOLVED) {
        memcpy(state->stickers, kept, sizeof kept);
    }
    return stepped;
}

static void answer_front_first(const Input *input, const State *state, Text *out) {
    for (int index = 0; index < input->test_count * CUBE_FACE_SIZE; index++) {
        text_add_char(out, CUBE_COLORS[state->printed[index + 6 * (1 - index / 3 % 3)]]);
        text_add(out, index % 3 == 2 ? "\n" : "");
    }
}

static void answer_with_spaces(const Input *input, const State *state, Text *out) {
    for (int index = 0; index < input->test_count * CUBE_FACE_SIZE; index++) {
        text_add_char(out, CUBE_COLORS[state->printed[index]]);
        text_add_char(out, index % 3 == 2 ? '\n' : ' ');
    }
}

const Mistake cube_mistakes[] = {
    {"face_not_spun", "1/2/F+ U+", .step = step_turning_wrongly, .option = NO_SPIN},
    {"face_spun_backwards", "1/2/R+ U+", .step = step_turning_wrongly, .option = SPIN_BACKWARDS},
    {"strip_not_reversed", "1/2/U+ F+", 5, .step = step_turning_wrongly, .option = SAME_ORDER},
    {"seen_from_far_side", "1/1/B+", 7, .step = step_turning_wrongly, .option = FAR_SIDE},
    {"two_layouts", "1/2/U+ L+", 2, .step = step_turning_wrongly, .option = TWO_LAYOUTS},
    {"strip_overwritten", "1/1/F+", 4, .step = step_turning_wrongly, .option = OVERWRITTEN},
    {"not_reset", "2/1/F+/1/U+", .step = step_without_reset},
    {"front_row_first", "1/1/F+", .answer = answer_front_first},
    {"spaces_in_rows", "1/1/U+", .answer = answer_with_spaces},
    {0},
};

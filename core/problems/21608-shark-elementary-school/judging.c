#include "classroom.h"

// Everyone likes four pupils with the lowest numbers or the highest, in each of the four places.
static void boundary(Input *input, int index, Random *random) {
    int side = BOUNDARY_PICK(&index, CLASSROOM_MIN_SIDE, BOARD_MAX_SIDE);
    classroom_fill(input, side, side, random);
    int count = classroom_pupil_count(input);
    int lowest = BOUNDARY_PICK(&index, 1, count - CLASSROOM_LIKES + 1);
    for (int turn = 0; turn < count; turn++) {
        for (int place = 0; place < CLASSROOM_LIKES; place++) {
            input->pupils[turn].likes[place] = lowest + (turn + place) % CLASSROOM_LIKES;
        }
    }
}

static int pick_side(Random *random) {
    return random_between(random, CLASSROOM_MIN_SIDE, random_chance(random, 90) ? 5 : 12);
}

// Pupils like those just before and after them, so that seats have several liked neighbours.
static void target_close_friends(Input *input, Random *random) {
    classroom_fill(input, pick_side(random), CLASSROOM_LIKES, random);
    classroom_befriend(input, 100, random);
}

// Most like only those who come last, so free seats decide, and at the end no count is above 0.
static void target_late_friends(Input *input, Random *random) {
    classroom_fill(input, pick_side(random), CLASSROOM_MAX_PUPILS, random);
    int early = classroom_pupil_count(input) - CLASSROOM_LIKES;
    for (int turn = 0; turn < early; turn++) {
        bool waits = random_chance(random, 80);
        for (int place = 0; waits && place < CLASSROOM_LIKES; place++) {
            input->pupils[turn].likes[place] = input->pupils[early + place].number;
        }
    }
}

// It has no row or column: a program that breaks the last ties the other way round only mirrors the
// seating, and is right. These two counts are the same in a mirror.
static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    if (state->phase != CLASSROOM_SAT) {
        return TRACE_UNCOUNTED;
    }
    int turn = classroom_present_turn(state);
    values[0] = input->pupils[turn].number;
    values[1] = BOARD_AT(&state->liked, state->seats[turn]);
    values[2] = BOARD_AT(&state->free, state->seats[turn]);
    return TRACE_DUE;
}

// A mirrored seating differs from the first or second pupil on, so it is left unpaired.
static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->side, input->side};
    int *numbers = compare_layer(compared, "seats", COMPARED_GRID, sides);
    for (int turn = 0; turn < state->seated; turn++) {
        Cell seat = state->seats[turn];
        numbers[seat.row * input->side + seat.col] = input->pupils[turn].number;
    }
    compared->title = MESSAGE("turn", NUMBER("turn", state->seated));
}

DEFINE_JUDGING(classroom, .seconds = 1, .megabytes = 1024, .boundary = boundary,
               .boundary_count = 2 * 2, .targeted = {target_close_friends, target_late_friends},
               .mistakes = classroom_mistakes,
               .trace = {{"seated", "pupil", "liked", "empty"}, trace_values},
               .compared = compared_layers);

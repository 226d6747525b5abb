#include "firestorm.h"

// On the least grid, with so little ice that it ends as single cells or none.
static void target_last_ice(Input *input, Random *random) {
    input->power = FIRESTORM_MIN_POWER;
    input->spell_count = random_between(random, 1, 2);
    firestorm_fill(input, random_between(random, 10, 100), RANGE(1, 2), random);
}

// Only from level 2 do the quarters of a block turn too, and only from 3 is 2^L more than 2L.
static void target_large_blocks(Input *input, Random *random) {
    input->power = random_between(random, 3, 4);
    input->spell_count = random_between(random, 1, 3);
    firestorm_fill(input, random_between(random, 60, 90), RANGE(1, 4), random);
    input->levels[0] = (uint8_t)random_between(random, 2, input->power);
}

// The total alone would not show a wrong turn at once.
static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    if (state->phase != FIRESTORM_MELT) {
        return TRACE_UNCOUNTED;
    }
    values[0] = board_sum(&state->ice);
    values[1] = 0;
    for (int col = 0; col < state->ice.cols; col++) {
        values[1] += state->ice.at[0][col];
    }
    return TRACE_DUE;
}

static int64_t work(const Input *input) {
    return (int64_t)input->spell_count * input->ice.rows * input->ice.cols;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {state->ice.rows, state->ice.cols};
    COMPARE_GRID(compared, "ice", COMPARED_GRID, sides, cell, BOARD_AT(&state->ice, cell));
    compared->title = MESSAGE("spell", NUMBER("spell", state->spell));
}

DEFINE_JUDGING(firestorm, .seconds = 1, .megabytes = 512, .work = work,
               .targeted = {target_last_ice, target_large_blocks}, .mistakes = firestorm_mistakes,
               .trace = {{"step", "total", "top"}, trace_values}, .compared = compared_layers);

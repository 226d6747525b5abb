#include "recount.h"

#include <string.h>

// This array is still growing at time 100, so many cells then hold a number for the first time.
static void fill_growing(Input *input) {
    static const int start[][RECOUNT_FIRST_SIDE] = {{8, 2, 9}, {9, 7, 7}, {9, 9, 9}};
    memcpy(input->start, start, sizeof start);
}

enum { UNIFORM_BOUNDARIES = 2 * 2 * 2 * 2 };

// The last two first hold at time 100, which counts, and at time 101, which does not.
static void boundary(Input *input, int index, Random *random) {
    if (index >= UNIFORM_BOUNDARIES) {
        fill_growing(input);
        recount_aim(input, RECOUNT_MAX_TIME + index - UNIFORM_BOUNDARIES, random);
        return;
    }
    input->target.row = BOUNDARY_PICK(&index, 1, RECOUNT_MAX_SIDE);
    input->target.col = BOUNDARY_PICK(&index, 1, RECOUNT_MAX_SIDE);
    input->wanted = BOUNDARY_PICK(&index, 1, RECOUNT_MAX_VALUE);
    int value = BOUNDARY_PICK(&index, 1, RECOUNT_MAX_VALUE);
    for (int row = 0; row < RECOUNT_FIRST_SIDE; row++) {
        for (int col = 0; col < RECOUNT_FIRST_SIDE; col++) {
            input->start[row][col] = value;
        }
    }
}

static void target_last_moments(Input *input, Random *random) {
    if (random_chance(random, 30)) {
        fill_growing(input);
    } else {
        recount_fill(input, random);
    }
    recount_aim(input, RECOUNT_MAX_TIME + random_between(random, -1, 1), random);
}

// Most rows hold one value, so the array often gets narrower and leaves old numbers outside.
static void target_shrinking(Input *input, Random *random) {
    recount_fill(input, random);
    for (int row = 0; row < RECOUNT_FIRST_SIDE; row++) {
        if (random_chance(random, 80)) {
            input->start[row][1] = input->start[row][2] = input->start[row][0];
        }
    }
    recount_aim(input, random_between(random, 1, 8), random);
}

static void target_largest_value(Input *input, Random *random) {
    recount_fill(input, random);
    int row = random_between(random, 0, RECOUNT_FIRST_SIDE - 1);
    input->start[row][random_between(random, 0, RECOUNT_FIRST_SIDE - 1)] = RECOUNT_MAX_VALUE;
    recount_aim(input, random_between(random, 1, 12), random);
}

// The wanted value is one off, so it may come early, late or never.
static void target_near_misses(Input *input, Random *random) {
    recount_fill(input, random);
    recount_aim(input, random_between(random, 0, 30), random);
    input->wanted = input->wanted % RECOUNT_MAX_VALUE + 1;
}

// Neither number depends on trailing zeros, which some right programs keep.
static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    if (state->phase != RECOUNT_WROTE) {
        // A right program may make one more operation after its last check.
        return state->phase == RECOUNT_GAVE_UP ? TRACE_UNCHECKED : TRACE_UNCOUNTED;
    }
    const Array *array = &state->array;
    values[0] = values[1] = 0;
    for (int row = 0; row < array->sides.row; row++) {
        for (int col = 0; col < array->sides.col; col++) {
            values[0] += array->at[row][col];
            values[1] += array->at[row][col] > 0;
        }
    }
    return TRACE_DUE;
}

// The sides must stay the same through a run, so it is a corner that holds a short run whole.
// The array's own sides are left out, since some right programs never let them go down.
static void compared_layers(const Input *input, const State *state, Compared *compared) {
    enum { CORNER_SIDE = 12 };
    Cell sides = {CORNER_SIDE, CORNER_SIDE};
    COMPARE_GRID(compared, "array", COMPARED_GRID, sides, cell, recount_at(&state->array, cell));
    compared->grids_grow = true;
    compared->title = MESSAGE("time", NUMBER("time", state->time));
}

DEFINE_JUDGING(recount, .seconds = 0.5, .megabytes = 512, .boundary = boundary,
               .boundary_count = UNIFORM_BOUNDARIES + 2,
               .targeted = {target_last_moments, target_shrinking, target_largest_value,
                            target_near_misses},
               .mistakes = recount_mistakes, .trace = {{"t", "total", "filled"}, trace_values},
               .compared = compared_layers);

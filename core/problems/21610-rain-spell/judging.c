#include "clouds.h"

// On a full board every cell that is not wet makes a cloud, so the largest has the most clouds.
static void boundary(Input *input, int index, Random *random) {
    int size = BOUNDARY_PICK(&index, CLOUDS_MIN_SIDE, BOARD_MAX_SIDE);
    input->count = BOUNDARY_PICK(&index, 1, CLOUDS_MAX_COMMANDS);
    board_reset(&input->water, size, size, BOUNDARY_PICK(&index, 0, CLOUDS_MAX_WATER));
    bool is_far = BOUNDARY_PICK(&index, false, true);
    for (int each = 0; each < input->count; each++) {
        input->commands[each] =
            is_far ? (Command){CLOUDS_WAYS, CLOUDS_MAX_DISTANCE} : (Command){1, 1};
    }
}

static void target_long_drifts(Input *input, Random *random) {
    input->count = random_between(random, 1, 4);
    int size = random_between(random, CLOUDS_MIN_SIDE, 7);
    clouds_fill(input, size, 60, RANGE(1, 4), CLOUDS_MAX_DISTANCE, random);
}

// The sky is often clear, and a cell's only water is often the rain that has just fallen.
static void target_dry_boards(Input *input, Random *random) {
    input->count = random_between(random, 2, 10);
    int size = random_between(random, CLOUDS_MIN_SIDE, 5);
    clouds_fill(input, size, random_between(random, 0, 30), RANGE(1, 2), size, random);
}

// Cells pass the input's bound.
static void target_deep_water(Input *input, Random *random) {
    input->count = random_between(random, 1, 30);
    int size = random_between(random, 3, 5);
    clouds_fill(input, size, 70, RANGE(CLOUDS_MAX_WATER - 5, CLOUDS_MAX_WATER), size, random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = board_sum(&state->water);
    values[1] = state->count;
    return state->phase == CLOUDS_RISE ? TRACE_DUE : TRACE_UNCOUNTED;
}

static int64_t work(const Input *input) {
    return (int64_t)input->count * input->water.rows * input->water.cols;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {state->water.rows, state->water.cols};
    COMPARE_GRID(compared, "water", COMPARED_GRID, sides, cell, BOARD_AT(&state->water, cell));
    int *sky = compare_layer(compared, "clouds", COMPARED_CODED_GRID, sides);
    for (const Cloud *cloud = state->clouds; cloud < state->clouds + state->count; cloud++) {
        sky[cloud->row * sides.col + cloud->col] = 1;
    }
    compare_number(compared, "count", state->count);
    compared->title = MESSAGE("command", NUMBER("command", state->command));
}

DEFINE_JUDGING(clouds, .seconds = 1, .megabytes = 1024, .work = work, .boundary = boundary,
               .boundary_count = 2 * 2 * 2 * 2,
               .targeted = {target_long_drifts, target_dry_boards, target_deep_water},
               .mistakes = clouds_mistakes, .trace = {{"step", "water", "clouds"}, trace_values},
               .compared = compared_layers);

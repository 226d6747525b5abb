#include "regions.h"

static void boundary(int index, Random *random, Text *out) {
    Input input = {0};
    input.map.rows = BOUNDARY_PICK(&index, REGIONS_MIN_SIDE, REGIONS_MAX_SIDE);
    input.map.cols = BOUNDARY_PICK(&index, REGIONS_MIN_SIDE, REGIONS_MAX_SIDE);
    input.moves = BOUNDARY_PICK(&index, 1, REGIONS_MAX_MOVES);
    int number = BOUNDARY_PICK(&index, 1, REGIONS_MAX_NUMBER);
    regions_fill(&input.map, RANGE(number, number), 0, random);
    regions_write(&input, out);
}

static Input any_map(Random *random) {
    Input input = {0};
    int longest = random_chance(random, 60) ? 6 : REGIONS_MAX_SIDE;
    input.map.rows = random_edgy(random, REGIONS_MIN_SIDE, longest);
    input.map.cols = random_edgy(random, REGIONS_MIN_SIDE, longest);
    input.moves = random_between(random, 1, 8 * (input.map.rows + input.map.cols));
    return input;
}

// Two numbers make regions that wind, enclose each other and touch at their corners.
static void target_winding_regions(Random *random, Text *out) {
    Input input = any_map(random);
    int lower = random_between(random, 1, REGIONS_MAX_NUMBER - 1);
    regions_fill(&input.map, RANGE(lower, lower + 1), random_between(random, 0, 40), random);
    regions_write(&input, out);
}

// A die on random numbers circles near its start. Here each new cell mostly sends it straight on.
static void target_far_walls(Random *random, Text *out) {
    Input input = any_map(random);
    State state = {0};
    regions_fill(&input.map, RANGE(1, 6), 30, random);
    regions_start(&input, &state);
    while (regions_begin_move(&input, &state)) {
        regions_roll(&state);
        int16_t *is_entered = &BOARD_AT(&state.sizes, state.position);
        if (!*is_entered && random_chance(random, 88)) {
            BOARD_AT(&input.map, state.position) = (int16_t)state.die.bottom;
        }
        *is_entered = 1;
        regions_turn(&input, &state, state.die.bottom);
    }
    regions_write(&input, out);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->position.row + 1;
    values[1] = state->position.col + 1;
    values[2] = state->die.bottom;
    values[3] = state->score;
    return TRACE_DUE;
}

const Judging regions_judging = {
    .problem = &regions_problem,
    .seconds = 2,
    .megabytes = 1024,
    .axes = {{"rows", .lines = "row"}, {"cols", .columns = "row"}, {.size = "moves"}},
    .boundary = boundary,
    .boundary_count = 2 * 2 * 2 * 2,
    .targeted = {target_winding_regions, target_far_walls},
    .mistakes = regions_mistakes,
    .trace = {{"step", "row", "col", "bottom", "score"}, trace_values},
};

#include "regions.h"

static void boundary(Input *input, int index, Random *random) {
    input->map.rows = BOUNDARY_PICK(&index, REGIONS_MIN_SIDE, BOARD_MAX_SIDE);
    input->map.cols = BOUNDARY_PICK(&index, REGIONS_MIN_SIDE, BOARD_MAX_SIDE);
    input->moves = BOUNDARY_PICK(&index, 1, REGIONS_MAX_MOVES);
    int number = BOUNDARY_PICK(&index, 1, REGIONS_MAX_NUMBER);
    regions_fill(&input->map, RANGE(number, number), 0, random);
}

static void pick_sizes(Input *input, Random *random) {
    int longest = random_chance(random, 60) ? 6 : BOARD_MAX_SIDE;
    input->map.rows = random_edgy(random, REGIONS_MIN_SIDE, longest);
    input->map.cols = random_edgy(random, REGIONS_MIN_SIDE, longest);
    input->moves = random_between(random, 1, 8 * (input->map.rows + input->map.cols));
}

// Two numbers make regions that wind, enclose each other and touch at their corners.
static void target_winding_regions(Input *input, Random *random) {
    pick_sizes(input, random);
    int lower = random_between(random, 1, REGIONS_MAX_NUMBER - 1);
    regions_fill(&input->map, RANGE(lower, lower + 1), random_between(random, 0, 40), random);
}

// A die on random numbers circles near its start. Here each new cell mostly sends it straight on.
static void target_far_walls(Input *input, Random *random) {
    pick_sizes(input, random);
    State state = {0};
    regions_fill(&input->map, RANGE(1, 6), 30, random);
    regions_start(input, &state);
    while (regions_begin_move(input, &state)) {
        regions_roll(&state);
        int *is_entered = &BOARD_AT(&state.sizes, state.position);
        if (!*is_entered && random_chance(random, 88)) {
            BOARD_AT(&input->map, state.position) = state.die.bottom;
        }
        *is_entered = 1;
        regions_turn(input, &state, state.die.bottom);
    }
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->position.row + 1;
    values[1] = state->position.col + 1;
    values[2] = state->die.bottom;
    values[3] = state->score;
    return TRACE_DUE;
}

static int64_t work(const Input *input) {
    return (int64_t)input->moves * input->map.rows * input->map.cols;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    compare_position(compared, state->position, (Cell){input->map.rows, input->map.cols});
    compare_code(compared, "direction", (int)state->heading);
    compare_die(compared, &state->die);
    compare_number(compared, "score", state->score);
    compared->title = MESSAGE("move", NUMBER("move", state->moves_done));
}

DEFINE_JUDGING(regions, .seconds = 2, .megabytes = 1024, .work = work, .boundary = boundary,
               .boundary_count = 2 * 2 * 2 * 2,
               .targeted = {target_winding_regions, target_far_walls}, .mistakes = regions_mistakes,
               .trace = {{"step", "row", "col", "bottom", "score"}, trace_values},
               .compared = compared_layers);

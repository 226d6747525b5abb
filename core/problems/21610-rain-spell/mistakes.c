#include "clouds.h"

// Python's index -1 wraps at the top and the left only.
enum { AT_ALL_EDGES, AT_TOP_AND_LEFT, WAYS_TO_WRAP };

static void copy_across_edges(Board *water, Cloud *cloud, int variant) {
    int size = water->rows;
    for (Direction diagonal = NORTH_EAST; diagonal <= NORTH_WEST; diagonal++) {
        Cell next = neighbour(cloud_cell(cloud), diagonal);
        Cell across = cell_wrapped(next, size, size);
        bool wraps = variant == AT_ALL_EDGES || (next.row < size && next.col < size);
        if (wraps && !same_cell(next, across) && BOARD_AT(water, across) > 0) {
            BOARD_AT(water, cloud_cell(cloud))++;
            cloud->counted |= (uint8_t)diagonal_bit(diagonal);
        }
    }
}

static bool step_wrapping_diagonals(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = clouds_step(input, state);
    for (int index = 0; state->phase == CLOUDS_COPY && index < state->count; index++) {
        copy_across_edges(&state->water, &state->clouds[index], mistake->variant);
    }
    return stepped;
}

static bool step_marking_old_places(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = clouds_step(input, state);
    if (state->phase == CLOUDS_RAIN) {
        Command command = clouds_command(input, state);
        state->wet = (WetCells){0};
        for (const Cloud *cloud = state->clouds; cloud < state->clouds + state->count; cloud++) {
            Cell old = cell_round_edges(cloud_cell(cloud), clouds_direction(command.way),
                                        -command.distance, state->water.rows);
            BOARD_AT(&state->wet, old) = true;
        }
    }
    return stepped;
}

static bool step_staying_wet(const Input *input, State *state, MistakeState *mistake) {
    WetCells before = state->wet;
    bool stepped = clouds_step(input, state);
    if (state->phase == CLOUDS_DRIFT) {
        state->wet = before;
    }
    return stepped;
}

const Mistake clouds_mistakes[] = {
    {"diagonals_wrap", "2 1/0 0/0 0/1 1", WAYS_TO_WRAP, .step = step_wrapping_diagonals},
    {"old_place_barred", "3 1/0 3 2/1 2 0/2 0 1/7 2", .step = step_marking_old_places},
    {"stays_wet", "3 2/0 0 0/1 3 0/1 1 2/6 4/8 1", .step = step_staying_wet},
    {0},
};

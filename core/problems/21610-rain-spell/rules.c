#include "clouds.h"

static void add_cloud(State *state, int row, int col) {
    state->clouds[state->count++] = (Cloud){.row = (uint8_t)row, .col = (uint8_t)col};
}

void clouds_start(const Input *input, State *state) {
    board_copy(&state->water, &input->water);
    for (int row = input->water.rows - 2; row < input->water.rows; row++) {
        add_cloud(state, row, 0);
        add_cloud(state, row, 1);
    }
}

static void drift(State *state, Command command) {
    int size = state->water.rows;
    Cell by = cell_round_edges((Cell){0, 0}, clouds_direction(command.way), command.distance, size);
    for (Cloud *cloud = state->clouds, *end = cloud + state->count; cloud < end; cloud++) {
        int row = cloud->row + by.row;
        int col = cloud->col + by.col;
        cloud->row = (uint8_t)(row < size ? row : row - size);
        cloud->col = (uint8_t)(col < size ? col : col - size);
    }
}

static void rain(State *state) {
    for (const Cloud *cloud = state->clouds, *end = cloud + state->count; cloud < end; cloud++) {
        Cell cell = cloud_cell(cloud);
        BOARD_AT(&state->water, cell)++;
        BOARD_AT(&state->wet, cell) = true;
    }
}

// The diagonal's bit if the neighbour there has water, and otherwise 0.
static inline unsigned bit_if_water(const Board *water, Cell cell, Direction diagonal) {
    Cell next = neighbour(cell, diagonal);
    return board_has(water, next) && BOARD_AT(water, next) > 0 ? diagonal_bit(diagonal) : 0;
}

// Every cell that gains already has water, so the order of the cells does not matter.
static void copy_water(State *state) {
    Board *water = &state->water;
    for (Cloud *cloud = state->clouds, *end = cloud + state->count; cloud < end; cloud++) {
        Cell cell = cloud_cell(cloud);
        unsigned counted =
            bit_if_water(water, cell, NORTH_EAST) | bit_if_water(water, cell, SOUTH_EAST) |
            bit_if_water(water, cell, SOUTH_WEST) | bit_if_water(water, cell, NORTH_WEST);
        BOARD_AT(water, cell) += count_diagonals(counted);
        cloud->counted = (uint8_t)counted;
    }
}

static void rise(State *state) {
    int size = state->water.rows;
    state->count = 0;
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            if (!state->wet.at[row][col] && state->water.at[row][col] >= CLOUDS_COST) {
                state->water.at[row][col] -= CLOUDS_COST;
                add_cloud(state, row, col);
            }
        }
    }
}

// With no clouds there is no rain and no copy.
static CloudsPhase next_phase(const Input *input, const State *state) {
    if (state->phase == CLOUDS_RISE) {
        return state->command < input->count ? CLOUDS_DRIFT : CLOUDS_END;
    }
    return state->count == 0 ? CLOUDS_RISE : state->phase + 1;
}

bool clouds_step(const Input *input, State *state) {
    if (state->phase == CLOUDS_END) {
        return false;
    }
    state->phase = next_phase(input, state);
    if (state->phase == CLOUDS_DRIFT) {
        memset(state->wet.at, 0, (size_t)state->water.rows * sizeof state->wet.at[0]);
        drift(state, input->commands[state->command++]);
    } else if (state->phase == CLOUDS_RAIN) {
        rain(state);
    } else if (state->phase == CLOUDS_COPY) {
        copy_water(state);
    } else if (state->phase == CLOUDS_RISE) {
        rise(state);
    }
    return true;
}

void clouds_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, board_sum(&state->water));
}

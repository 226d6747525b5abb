#include "clouds.h"

static inline Cloud cloud_at(int row, int col) {
    return (Cloud){.row = (uint8_t)row, .col = (uint8_t)col};
}

void clouds_start(const Input *input, State *state) {
    board_copy(&state->water, &input->water);
    for (int row = input->water.rows - 2; row < input->water.rows; row++) {
        state->clouds[state->count++] = cloud_at(row, 0);
        state->clouds[state->count++] = cloud_at(row, 1);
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
        BOARD_AT(&state->water, *cloud)++;
        BOARD_AT(&state->wet, *cloud) = true;
    }
}

// For the cells on both sides of `col`, in the row above or below a wet one.
static inline unsigned bits_beside(const int *cells, int col, int size, Direction left,
                                   Direction right) {
    return (col > 0 && cells[col - 1] > 0 ? diagonal_bit(left) : 0) |
           (col + 1 < size && cells[col + 1] > 0 ? diagonal_bit(right) : 0);
}

// Every cell that gains already has water, so the order of the cells does not matter.
static void copy_water(State *state) {
    Board *water = &state->water;
    int size = water->rows;
    for (Cloud *cloud = state->clouds, *end = cloud + state->count; cloud < end; cloud++) {
        int row = cloud->row;
        int col = cloud->col;
        unsigned counted = 0;
        if (row > 0) {
            counted |= bits_beside(water->at[row - 1], col, size, NORTH_WEST, NORTH_EAST);
        }
        if (row + 1 < size) {
            counted |= bits_beside(water->at[row + 1], col, size, SOUTH_WEST, SOUTH_EAST);
        }
        water->at[row][col] += count_diagonals(counted);
        cloud->counted = (uint8_t)counted;
    }
}

static void rise(State *state) {
    int size = state->water.rows;
    int count = 0;
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            if (!state->wet.at[row][col] && state->water.at[row][col] >= CLOUDS_COST) {
                state->water.at[row][col] -= CLOUDS_COST;
                state->clouds[count++] = cloud_at(row, col);
            }
        }
    }
    state->count = count;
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

#include "fireballs.h"

#include <string.h>

static void add_ball(const Input *input, State *state, Cell cell, int mass, int speed,
                     int heading) {
    Cell flight = cell_round_edges((Cell){0, 0}, fireballs_direction(heading), speed, input->size);
    state->balls[state->count++] = (Ball){.row = (uint8_t)cell.row,
                                          .col = (uint8_t)cell.col,
                                          .down = (uint8_t)flight.row,
                                          .across = (uint8_t)flight.col,
                                          .heading = (uint8_t)heading,
                                          .speed = (int16_t)speed,
                                          .mass = mass};
}

void fireballs_start(const Input *input, State *state) {
    for (const ListedBall *ball = input->balls; ball < input->balls + input->count; ball++) {
        Cell cell = {ball->row - 1, ball->col - 1};
        add_ball(input, state, cell, ball->mass, ball->speed, ball->heading);
    }
}

// The number of each cell's crowd from 1, or 0 if it has none.
typedef int16_t CrowdNumbers[FIREBALLS_MAX_CELLS];

static void number_crowds(const State *state, int size, CrowdNumbers numbers) {
    memset(numbers, 0, (size_t)size * (size_t)size * sizeof numbers[0]);
    for (int index = 0; index < state->crowd_count; index++) {
        Cell cell = state->crowds[index].cell;
        numbers[cell.row * size + cell.col] = (int16_t)(index + 1);
    }
}

// A cell becomes a crowd when its second fireball lands.
static void fly(State *state, int size) {
    // In wasm a table is quicker than comparing.
    uint8_t on_board[2 * BOARD_MAX_SIDE] = {0};
    for (int place = 0; place < size; place++) {
        on_board[place] = on_board[place + size] = (uint8_t)place;
    }
    uint8_t landed[FIREBALLS_MAX_CELLS];
    memset(landed, 0, (size_t)size * (size_t)size);
    for (Ball *ball = state->balls, *end = ball + state->count; ball < end; ball++) {
        int row = on_board[ball->row + ball->down];
        int col = on_board[ball->col + ball->across];
        ball->row = (uint8_t)row;
        ball->col = (uint8_t)col;
        uint8_t *here = &landed[row * size + col];
        if (*here == 0) {
            *here = 1;
        } else if (*here == 1) {
            *here = 2;
            state->crowds[state->crowd_count++] = (Crowd){.cell = {row, col}};
        }
    }
}

static void merge(State *state, int size) {
    CrowdNumbers numbers;
    number_crowds(state, size, numbers);
    for (const Ball *ball = state->balls; ball < state->balls + state->count; ball++) {
        int number = numbers[ball->row * size + ball->col];
        if (number) {
            Crowd *crowd = &state->crowds[number - 1];
            crowd->count++;
            crowd->odd_count += ball->heading % 2;
            crowd->mass_sum += ball->mass;
            crowd->speed_sum += ball->speed;
        }
    }
    for (Crowd *crowd = state->crowds; crowd < state->crowds + state->crowd_count; crowd++) {
        crowd->mass = crowd->mass_sum / FIREBALLS_MASS_DIVISOR;
        crowd->speed = (int16_t)(crowd->speed_sum / crowd->count);
        crowd->is_diagonal = crowd->odd_count > 0 && crowd->odd_count < crowd->count;
        crowd->vanishes = crowd->mass == 0;
    }
}

static void split(const Input *input, State *state) {
    CrowdNumbers numbers;
    number_crowds(state, input->size, numbers);
    int alone = 0;
    for (int index = 0; index < state->count; index++) {
        Ball ball = state->balls[index];
        state->balls[alone] = ball;
        alone += numbers[ball.row * input->size + ball.col] == 0;
    }
    state->count = alone;
    for (const Crowd *crowd = state->crowds; crowd < state->crowds + state->crowd_count; crowd++) {
        for (int part = 0; part < FIREBALLS_PARTS && !crowd->vanishes; part++) {
            int heading = 2 * part + crowd->is_diagonal;
            add_ball(input, state, crowd->cell, crowd->mass, crowd->speed, heading);
        }
    }
    state->new_count = state->count - alone;
}

bool fireballs_step(const Input *input, State *state) {
    if (state->phase == FIREBALLS_END) {
        return false;
    }
    if (fireballs_round_is_over(state)) {
        state->new_count = state->phase == FIREBALLS_SPLIT ? state->new_count : 0;
        state->phase = state->round < input->rounds ? FIREBALLS_FLY : FIREBALLS_END;
        state->crowd_count = 0;
        if (state->phase == FIREBALLS_FLY) {
            state->round++;
            fly(state, input->size);
        }
    } else if (state->phase == FIREBALLS_FLY) {
        state->phase = FIREBALLS_MERGE;
        state->new_count = 0;
        merge(state, input->size);
    } else {
        state->phase = FIREBALLS_SPLIT;
        split(input, state);
    }
    return true;
}

int fireballs_total_mass(const State *state) {
    int total = 0;
    for (int index = 0; index < state->count; index++) {
        total += state->balls[index].mass;
    }
    return total;
}

void fireballs_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, fireballs_total_mass(state));
}

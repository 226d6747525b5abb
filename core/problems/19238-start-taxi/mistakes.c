#include "taxi.h"

// The nearest passenger whom a queue would meet first.
static Cell first_met(const State *state, const Direction *order) {
    Cell queue[BOARD_MAX_SIDE * BOARD_MAX_SIDE] = {0};
    flood_order(&state->distances, state->position, order, queue);
    int front = 0;
    while (!taxi_is_nearest(state, queue[front])) {
        front++;
    }
    return queue[front];
}

// Variant 0 goes up, left, right, down, which students often expect to break ties correctly.
static bool step_by_queue(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = taxi_step(input, state);
    if (state->phase == TAXI_CHOSE) {
        Direction order[] = {SOUTH, NORTH, WEST, EAST};
        order_directions(order, mistake->variant);
        Cell start = first_met(state, order);
        state->passenger = BOARD_AT(&state->waiting, start) - 1;
    }
    return stepped;
}

static bool step_failing_when_empty(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = taxi_step(input, state);
    if (state->phase == TAXI_DELIVERED && state->fuel == 0) {
        state->phase = TAXI_DRY_RIDING;
        state->fuel = state->ride_moves;
    }
    return stepped;
}

static bool step_refilling_both(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = taxi_step(input, state);
    if (state->phase == TAXI_REFILLED) {
        state->refill += 2 * state->fetch_moves;
        state->fuel += 2 * state->fetch_moves;
    }
    return stepped;
}

const Mistake taxi_mistakes[] = {
    {"first_met_taken", "4 2 6/0 1 0 0/0 0 0 0/0 0 0 0/0 0 1 1/1 3/3 4 3 1/3 2 2 2",
     DIRECTION_ORDERS, .step = step_by_queue},
    {"empty_tank_fails", "2 1 2/0 0/0 1/2 1/1 1 1 2", .step = step_failing_when_empty},
    {"both_drives_refilled", "2 1 3/0 0/0 1/2 1/1 1 1 2", .step = step_refilling_both},
    {0},
};

#include "taxi.h"

void taxi_start(const Input *input, State *state) {
    state->position = taxi_from_zero(input->taxi);
    state->fuel = input->fuel;
    board_reset(&state->waiting, input->map.rows, input->map.cols, 0);
    for (int passenger = 0; passenger < input->count; passenger++) {
        Cell start = taxi_start_of(input, passenger);
        BOARD_AT(&state->waiting, start) = passenger + 1;
    }
}

// Row by row, the first of the nearest is the topmost, and then the leftmost.
static void choose(const Input *input, State *state) {
    taxi_measure(input, state->position, &state->distances);
    int least = INT_MAX;
    int chosen = 0;
    for (int row = 0; row < input->map.rows; row++) {
        for (int col = 0; col < input->map.cols; col++) {
            int distance = state->distances.at[row][col];
            if (distance < least && distance != FLOOD_UNREACHED && state->waiting.at[row][col]) {
                least = distance;
                chosen = state->waiting.at[row][col];
            }
        }
    }
    state->phase = chosen ? TAXI_CHOSE : TAXI_NOBODY_REACHED;
    if (chosen) {
        state->passenger = chosen - 1;
        state->fetch_moves = least;
    }
}

static void fetch(const Input *input, State *state) {
    if (state->fuel < state->fetch_moves) {
        state->phase = TAXI_DRY_FETCHING;
        return;
    }
    state->phase = TAXI_FETCHED;
    state->fuel -= state->fetch_moves;
    state->position = taxi_start_of(input, state->passenger);
    BOARD_AT(&state->waiting, state->position) = 0;
}

static void ride(const Input *input, State *state) {
    Cell goal = taxi_goal_of(input, state->passenger);
    taxi_measure(input, state->position, &state->distances);
    state->ride_moves = BOARD_AT(&state->distances, goal);
    if (state->ride_moves == FLOOD_UNREACHED) {
        state->phase = TAXI_GOAL_CUT_OFF;
    } else if (state->fuel < state->ride_moves) {
        state->phase = TAXI_DRY_RIDING;
    } else {
        state->phase = TAXI_DELIVERED;
        state->fuel -= state->ride_moves;
        state->position = goal;
    }
}

static void refill(State *state) {
    state->phase = TAXI_REFILLED;
    state->refill = 2 * state->ride_moves;
    state->fuel += state->refill;
    state->served++;
}

bool taxi_step(const Input *input, State *state) {
    if (state->phase >= TAXI_FINISHED) {
        return false;
    }
    if (state->phase == TAXI_CHOSE) {
        fetch(input, state);
    } else if (state->phase == TAXI_FETCHED) {
        ride(input, state);
    } else if (state->phase == TAXI_DELIVERED) {
        refill(state);
    } else if (state->served < input->count) {
        choose(input, state);
    } else {
        state->phase = TAXI_FINISHED;
    }
    return true;
}

void taxi_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, taxi_has_failed(state) ? -1 : state->fuel);
}

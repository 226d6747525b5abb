#include "conveyor.h"

#include <string.h>

void conveyor_start(const Input *input, State *state) {
    memcpy(state->durabilities, input->durabilities, sizeof state->durabilities);
    state->entrance = (Positions)1 << (input->length - 1);
}

static void turn(const Input *input, State *state) {
    state->phase = CONVEYOR_TURNED;
    state->round++;
    state->worn_before = state->worn_count;
    state->first_plate = (state->first_plate > 0 ? state->first_plate : 2 * input->length) - 1;
    state->robots >>= 1;
    state->worn_out >>= 1;
    if (state->durabilities[state->first_plate] == 0) {
        state->worn_out |= state->entrance;
    }
}

// A robot waits if it faces a worn-out plate, or if the one just ahead waits. Adding the first
// kind to the robots carries a 1 through the whole queue behind each, which clears its bits.
Positions conveyor_free_robots(const State *state) {
    Positions stopped = state->robots & (state->worn_out << 1 | 1);
    return state->robots & (state->robots + stopped) & ~stopped;
}

static inline void wear(const Input *input, State *state, int position) {
    if (--state->durabilities[conveyor_plate_at(input, state, position)] == 0) {
        state->worn_out |= state->entrance >> (position - 1);
        state->worn_count++;
    }
}

// `half` is 64 bits of a set, whose lowest stands for position `last`.
static inline void wear_each(const Input *input, State *state, uint64_t half, int last) {
    for (; half; half &= half - 1) {
        wear(input, state, last - __builtin_ctzll(half));
    }
}

void conveyor_walk(const Input *input, State *state, Positions walkers) {
    Positions stepped_on = walkers >> 1;
    state->phase = CONVEYOR_WALKED;
    state->stepped_on = stepped_on;
    state->robots = (state->robots & ~walkers) | stepped_on;
    wear_each(input, state, (uint64_t)stepped_on, input->length);
    wear_each(input, state, (uint64_t)(stepped_on >> 64), input->length - 64);
}

static void load(const Input *input, State *state) {
    if (state->durabilities[state->first_plate] == 0) {
        state->phase = CONVEYOR_NOT_LOADED;
        return;
    }
    state->phase = CONVEYOR_LOADED;
    state->robots |= state->entrance;
    wear(input, state, 1);
}

// The walk is left out when there is no robot.
bool conveyor_step(const Input *input, State *state) {
    ConveyorPhase phase = state->phase;
    if (phase == CONVEYOR_STOPPED) {
        return false;
    }
    if (phase == CONVEYOR_STARTED || phase == CONVEYOR_CHECKED) {
        turn(input, state);
    } else if (phase == CONVEYOR_LOADED || phase == CONVEYOR_NOT_LOADED) {
        state->phase = state->worn_count >= input->limit ? CONVEYOR_STOPPED : CONVEYOR_CHECKED;
    } else if (state->robots & 1) {
        state->robots--;
        state->phase = phase == CONVEYOR_TURNED ? CONVEYOR_RODE_OFF : CONVEYOR_WALKED_OFF;
    } else if (conveyor_walks_next(state)) {
        conveyor_walk(input, state, conveyor_free_robots(state));
    } else {
        load(input, state);
    }
    return true;
}

void conveyor_play(const Input *input, State *state, int most_work) {
    int most_rounds = most_work / input->length;
    conveyor_start(input, state);
    while (conveyor_step(input, state) &&
           !(state->round == most_rounds && conveyor_ends_round(state))) {
    }
}

void conveyor_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->round);
}

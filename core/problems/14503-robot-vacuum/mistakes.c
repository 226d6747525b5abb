#include "problems/vacuum/vacuum.h"

static bool is_choosing(const VacuumState *state) {
    return state->outcome != VACUUM_STOPPED && vacuum_has_dirt_around(state);
}

static bool step_looking_first(const void *input, void *state_memory, Slip *slip) {
    (void)slip;
    VacuumState *state = state_memory;
    if (is_choosing(state) && vacuum_sees(state, state->facing) == VACUUM_DIRTY) {
        vacuum_advance_if_dirty(state);
        return true;
    }
    return vacuum_step(input, state);
}

static bool step_turning_clockwise(const void *input, void *state_memory, Slip *slip) {
    (void)slip;
    VacuumState *state = state_memory;
    state->facing = is_choosing(state) ? reversed(state->facing) : state->facing;
    return vacuum_step(input, state);
}

static bool step_never_backing(const void *input, void *state_memory, Slip *slip) {
    (void)slip;
    VacuumState *state = state_memory;
    if (is_choosing(state) || state->outcome == VACUUM_STOPPED) {
        return vacuum_step(input, state);
    }
    state->outcome = VACUUM_STOPPED;
    return true;
}

// Facing the way that it backed, it backs again to where it was, and may go to and fro for ever.
static bool step_facing_backwards(const void *input, void *state_memory, Slip *slip) {
    enum { BACKS_THAT_REPEAT = 4 };
    VacuumState *state = state_memory;
    bool stepped = vacuum_step(input, state);
    bool has_backed = state->outcome == VACUUM_BACKED;
    state->facing = has_backed ? reversed(state->facing) : state->facing;
    slip->memory[0] = has_backed ? slip->memory[0] + 1 : 0;
    slip->fate = slip->memory[0] == BACKS_THAT_REPEAT ? FATE_EXHAUSTS : slip->fate;
    return stepped;
}

static bool step_counting_backs(const void *input, void *state_memory, Slip *slip) {
    (void)slip;
    VacuumState *state = state_memory;
    bool stepped = vacuum_step(input, state);
    state->cleaned += state->outcome == VACUUM_BACKED;
    return stepped;
}

// What a robot does from inside a wall, or from outside the room, is anybody's guess.
static void misread_start_swapped(void *input_memory, Slip *slip) {
    VacuumInput *input = input_memory;
    Cell swapped = {input->start.col, input->start.row};
    if (board_has(&input->room, swapped) && BOARD_AT(&input->room, swapped) != VACUUM_WALL) {
        input->start = swapped;
    } else {
        slip->fate = FATE_UNKNOWN;
    }
}

static void answer_without_start(const void *input, const void *state_memory, Text *out) {
    (void)input;
    TEXT_ADD_LINE(out, ((const VacuumState *)state_memory)->cleaned - 1);
}

const Mistake vacuum_mistakes[] = {
    {"looks_before_turning", "4 5/2 2 0/1 1 1 1 1/1 0 0 0 1/1 0 0 0 1/1 1 1 1 1",
     .step = step_looking_first},
    {"turns_clockwise", "4 5/1 1 0/1 1 1 1 1/1 0 0 0 1/1 0 0 1 1/1 1 1 1 1",
     .step = step_turning_clockwise},
    {"clean_taken_for_wall", "3 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1", .step = step_never_backing},
    {"backing_turns_round", "3 4/1 1 0/1 1 1 1/1 0 0 1/1 1 1 1", .step = step_facing_backwards},
    {"counted_again", "3 4/1 1 0/1 1 1 1/1 0 0 1/1 1 1 1", .step = step_counting_backs},
    {"start_swapped", "5 4/2 1 3/1 1 1 1/1 0 0 1/1 0 0 1/1 0 0 1/1 1 1 1",
     .misread = misread_start_swapped},
    {"start_not_counted", "3 3/1 1 0/1 1 1/1 0 1/1 1 1", .answer = answer_without_start},
    {0},
};

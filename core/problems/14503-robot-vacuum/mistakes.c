#include "vacuum.h"

static bool is_about_to_turn(const State *state) {
    return state->outcome != VACUUM_STOPPED && vacuum_has_dirt_around(state);
}

static bool step_looking_first(const Input *input, State *state, MistakeState *mistake) {
    if (is_about_to_turn(state) && vacuum_sees(state, state->facing) == VACUUM_DIRTY) {
        vacuum_advance_if_dirty(state);
        return true;
    }
    return vacuum_step(input, state);
}

static bool step_turning_clockwise(const Input *input, State *state, MistakeState *mistake) {
    state->facing = is_about_to_turn(state) ? reversed(state->facing) : state->facing;
    return vacuum_step(input, state);
}

static bool step_never_backing(const Input *input, State *state, MistakeState *mistake) {
    if (is_about_to_turn(state) || state->outcome == VACUUM_STOPPED) {
        return vacuum_step(input, state);
    }
    state->outcome = VACUUM_STOPPED;
    return true;
}

// Facing the way that it backed, it backs again to where it was, and may repeat that for ever.
static bool step_facing_backwards(const Input *input, State *state, MistakeState *mistake) {
    enum { BACKS_THAT_REPEAT = 4 };
    bool stepped = vacuum_step(input, state);
    bool has_backed = state->outcome == VACUUM_BACKED;
    state->facing = has_backed ? reversed(state->facing) : state->facing;
    mistake->memory[0] = has_backed ? mistake->memory[0] + 1 : 0;
    mistake->ending = mistake->memory[0] == BACKS_THAT_REPEAT ? ENDING_EXHAUSTS : mistake->ending;
    return stepped;
}

static bool step_counting_backs(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = vacuum_step(input, state);
    state->cleaned += state->outcome == VACUUM_BACKED;
    return stepped;
}

// Programs differ in what they do from inside a wall, or from outside the room.
static void misread_start_swapped(Input *input, MistakeState *mistake) {
    Cell swapped = {input->start.col, input->start.row};
    if (board_has(&input->room, swapped) && BOARD_AT(&input->room, swapped) != VACUUM_WALL) {
        input->start = swapped;
    } else {
        mistake->ending = ENDING_UNKNOWN;
    }
}

static void answer_without_start(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->cleaned - 1);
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

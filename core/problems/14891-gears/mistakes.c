#include "gears.h"

static int facing_place(int gear, int other) {
    return other > gear ? TOOTH_RIGHT : TOOTH_LEFT;
}

static bool contact_differs(const Input *input, const State *state, int gear, int next) {
    return gears_pole(input, state, gear, facing_place(gear, next)) !=
           gears_pole(input, state, next, facing_place(next, gear));
}

static GearCommand present(const Input *input, const State *state) {
    return input->commands[state->commands_done];
}

static int pass_after_turning(const Input *input, const State *state, int gear, int next) {
    State early = *state;
    early.turned[gear] += state->turns[gear];
    return gears_pass(input, &early, gear, next);
}

static int pass_by_distance(const Input *input, const State *state, int gear, int next) {
    GearCommand command = present(input, state);
    int turn = (next - command.gear) % 2 ? -command.turn : command.turn;
    return contact_differs(input, state, gear, next) ? turn : 0;
}

// The direction only flips when a gear turns.
static int pass_by_last_turn(const Input *input, const State *state, int gear, int next) {
    int source = gear;
    while (state->turns[source] == 0) {
        source += gear - next;
    }
    return contact_differs(input, state, gear, next) ? -state->turns[source] : 0;
}

static int pass_on_equal(const Input *input, const State *state, int gear, int next) {
    return contact_differs(input, state, gear, next) ? 0 : -state->turns[gear];
}

static int pass_one_way(const Input *input, const State *state, int gear, int next) {
    return gears_pass(input, state, gear, next) ? -present(input, state).turn : 0;
}

static int pass_once(const Input *input, const State *state, int gear, int next) {
    return gear == present(input, state).gear ? gears_pass(input, state, gear, next) : 0;
}

static int pass_by_far_teeth(const Input *input, const State *state, int gear, int next) {
    bool differs = gears_pole(input, state, gear, facing_place(next, gear)) !=
                   gears_pole(input, state, next, facing_place(gear, next));
    return differs ? -state->turns[gear] : 0;
}

#define STEP_BY(name, pass)                                                     \
    static bool name(const Input *input, State *state, MistakeState *mistake) { \
        (void)mistake;                                                          \
        return gears_step_by((pass), input, state);                             \
    }

STEP_BY(step_turning_first, pass_after_turning)
STEP_BY(step_past_still_gears, mistake->variant == 0 ? pass_by_distance : pass_by_last_turn)
STEP_BY(step_on_equal, pass_on_equal)
STEP_BY(step_one_way, pass_one_way)
STEP_BY(step_once, pass_once)
STEP_BY(step_by_far_teeth, pass_by_far_teeth)

static void misread_directions(Input *input, MistakeState *mistake) {
    for (int index = 0; index < input->command_count; index++) {
        input->commands[index].turn *= -1;
    }
}

static void answer_for_north(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, (1 << GEAR_COUNT) - 1 - gears_score(input, state));
}

#define NORTHS "00000000/"

const Mistake gears_mistakes[] = {
    {"turns_before_comparing", "00100000/01000000/" NORTHS NORTHS "1/1 1",
     .step = step_turning_first},
    {"passes_still_gear", NORTHS NORTHS "00000011/" NORTHS "1/1 1", 2,
     .step = step_past_still_gears},
    {"equal_poles_turn", NORTHS "01000000/" NORTHS NORTHS "1/1 1", .step = step_on_equal},
    {"direction_not_alternated", "00100000/00100000/00000001/" NORTHS "1/1 1",
     .step = step_one_way},
    {"only_neighbours_turn", "00100000/00100000/00000001/" NORTHS "1/1 1", .step = step_once},
    {"sides_swapped", "00100000/01000000/" NORTHS NORTHS "1/1 1", .step = step_by_far_teeth},
    {"directions_swapped", "00000001/" NORTHS NORTHS NORTHS "1/1 1", .misread = misread_directions},
    {"north_scores", NORTHS NORTHS NORTHS NORTHS "1/1 1", .answer = answer_for_north},
    {0},
};

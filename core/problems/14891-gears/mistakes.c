#include "gears.h"

static GearCommand present_command(const Input *input, const State *state) {
    return input->commands[state->commands_done];
}

static int pass_after_turning(const Input *input, const State *state, int gear, int next) {
    State early = *state;
    early.turned[gear] += state->turns[gear];
    return gears_pass(input, &early, gear, next);
}

static int pass_by_distance(const Input *input, const State *state, int gear, int next) {
    GearCommand command = present_command(input, state);
    int turn = (next + 1 - command.number) % 2 ? -command.turn : command.turn;
    return gears_contact_differs(input, state, gear, next) ? turn : 0;
}

// The direction only flips when a gear turns.
static int pass_by_last_turn(const Input *input, const State *state, int gear, int next) {
    int source = gear;
    while (state->turns[source] == 0) {
        source += gear - next;
    }
    return gears_contact_differs(input, state, gear, next) ? -state->turns[source] : 0;
}

static int pass_on_equal(const Input *input, const State *state, int gear, int next) {
    return gears_contact_differs(input, state, gear, next) ? 0 : -state->turns[gear];
}

static int pass_one_way(const Input *input, const State *state, int gear, int next) {
    return gears_pass(input, state, gear, next) ? -present_command(input, state).turn : 0;
}

static int pass_once(const Input *input, const State *state, int gear, int next) {
    bool is_commanded = gear + 1 == present_command(input, state).number;
    return is_commanded ? gears_pass(input, state, gear, next) : 0;
}

static int pass_by_far_teeth(const Input *input, const State *state, int gear, int next) {
    int left = smaller(gear, next);
    bool differs = gears_pole(input, state, left, TOOTH_LEFT) !=
                   gears_pole(input, state, left + 1, TOOTH_RIGHT);
    return differs ? -state->turns[gear] : 0;
}

enum { TURNS_FIRST, ON_EQUAL, ONE_WAY, ONCE, FAR_TEETH, PAST_STILL };

// A second variant has the entry after its option's.
static bool step_passing(const Input *input, State *state, MistakeState *mistake) {
    static GearsPass *const passes[] = {[TURNS_FIRST] = pass_after_turning,
                                        [ON_EQUAL] = pass_on_equal,
                                        [ONE_WAY] = pass_one_way,
                                        [ONCE] = pass_once,
                                        [FAR_TEETH] = pass_by_far_teeth,
                                        [PAST_STILL] = pass_by_distance,
                                        [PAST_STILL + 1] = pass_by_last_turn};
    return gears_step_by(passes[mistake->option + mistake->variant], input, state);
}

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
    {"turns_before_comparing", "00100000/01000000/" NORTHS NORTHS "1/1 1", .step = step_passing,
     .option = TURNS_FIRST},
    {"passes_still_gear", NORTHS NORTHS "00000011/" NORTHS "1/1 1", 2, .step = step_passing,
     .option = PAST_STILL},
    {"equal_poles_turn", NORTHS "01000000/" NORTHS NORTHS "1/1 1", .step = step_passing,
     .option = ON_EQUAL},
    {"direction_not_alternated", "00100000/00100000/00000001/" NORTHS "1/1 1", .step = step_passing,
     .option = ONE_WAY},
    {"only_neighbours_turn", "00100000/00100000/00000001/" NORTHS "1/1 1", .step = step_passing,
     .option = ONCE},
    {"sides_swapped", "00100000/01000000/" NORTHS NORTHS "1/1 1", .step = step_passing,
     .option = FAR_TEETH},
    {"directions_swapped", "00000001/" NORTHS NORTHS NORTHS "1/1 1", .misread = misread_directions},
    {"north_scores", NORTHS NORTHS NORTHS NORTHS "1/1 1", .answer = answer_for_north},
    {0},
};

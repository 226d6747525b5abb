#include "gears.h"

void gears_start(const Input *input, State *state) {
}

int gears_pole(const Input *input, const State *state, int gear, int place) {
    return input->poles[gear][gears_tooth_at(state, gear, place)];
}

bool gears_contact_differs(const Input *input, const State *state, int gear, int next) {
    int left = smaller(gear, next);
    return gears_pole(input, state, left, TOOTH_RIGHT) !=
           gears_pole(input, state, left + 1, TOOTH_LEFT);
}

int gears_pass(const Input *input, const State *state, int gear, int next) {
    return gears_contact_differs(input, state, gear, next) ? -state->turns[gear] : 0;
}

static void decide(GearsPass *pass, const Input *input, State *state) {
    GearCommand command = input->commands[state->commands_done];
    int first = command.number - 1;
    state->turns[first] = command.turn;
    for (int gear = first; gear > 0; gear--) {
        state->turns[gear - 1] = pass(input, state, gear, gear - 1);
    }
    for (int gear = first; gear + 1 < GEAR_COUNT; gear++) {
        state->turns[gear + 1] = pass(input, state, gear, gear + 1);
    }
}

bool gears_step_by(GearsPass *pass, const Input *input, State *state) {
    if (state->commands_done == input->command_count) {
        return false;
    }
    if (state->has_decided) {
        for (int gear = 0; gear < GEAR_COUNT; gear++) {
            state->turned[gear] += state->turns[gear];
        }
        state->commands_done++;
    } else {
        decide(pass, input, state);
    }
    state->has_decided = !state->has_decided;
    return true;
}

bool gears_step(const Input *input, State *state) {
    return gears_step_by(gears_pass, input, state);
}

int gears_score(const Input *input, const State *state) {
    int score = 0;
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        score += gears_pole(input, state, gear, TOOTH_TOP) << gear;
    }
    return score;
}

void gears_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, gears_score(input, state));
}

#include "heaters.h"

static Direction forward_first(Direction ahead, Direction aside) {
    return ahead;
}

static bool step_forward_first(const Input *input, State *state, MistakeState *mistake) {
    HeatersRules rules = heaters_rules;
    rules.first_leg = forward_first;
    return heaters_step_by(&rules, input, state);
}

// The start lists the neighbours that even out. The wind still meets the input's own walls.
static void start_without_walls(const Input *input, State *state, MistakeState *mistake) {
    Input open = *input;
    memset(open.walled, 0, sizeof open.walled);
    heaters_start(&open, state);
}

static void cool_corners_twice(const Input *input, State *state) {
    heaters_rules.cool(input, state);
    for (int corner = 0; corner < 4; corner++) {
        Cell cell = {corner / 2 * (input->room.rows - 1), corner % 2 * (input->room.cols - 1)};
        int place = heaters_place(input, cell);
        if (state->temperatures[place] > 0) {
            state->temperatures[place]--;
            state->lost[place]++;
        }
    }
}

static bool step_cooling_twice(const Input *input, State *state, MistakeState *mistake) {
    HeatersRules rules = heaters_rules;
    rules.cool = cool_corners_twice;
    return heaters_step_by(&rules, input, state);
}

const Mistake heaters_mistakes[] = {
    {"diagonal_forward_first", "2 3 2/1 0 0/0 0 5/1/1 2 1", .step = step_forward_first},
    {"heat_crosses_walls", "2 2 6/5 0/0 2/1/1 1 1", .start = start_without_walls},
    {"corners_cool_twice", "2 2 11/1 0/5 0/0", .step = step_cooling_twice},
    {0},
};

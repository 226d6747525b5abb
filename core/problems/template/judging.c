#include "walker.h"

static bool step_leaving_coins(const Input *input, State *state, MistakeState *mistake) {
    state->coins = input->coins;
    return walker_step(input, state);
}

const Mistake walker_mistakes[] = {
    {"coins_not_removed", "1 2 2/1 0/R L", .step = step_leaving_coins},
    {0},
};

DEFINE_JUDGING(walker, .seconds = 1, .megabytes = 256, .mistakes = walker_mistakes);

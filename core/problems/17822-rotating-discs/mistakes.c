#include "discs.h"

static Mean rounded_mean(const State *state) {
    return (Mean){state->sum / state->count, 1};
}

static Mean mean_with_gaps(const State *state) {
    return (Mean){state->sum, state->numbers.rows * state->numbers.cols};
}

static void link_without_wrapping(State *state) {
    discs_link(state);
    for (int row = 0; row < state->numbers.rows; row++) {
        state->links[row][state->numbers.cols - 1] &= DISCS_NEXT_DISC;
    }
}

enum { MEAN_ROUNDED, GAPS_COUNTED, NO_WRAP };

static bool step(const Input *input, State *state, MistakeState *mistake) {
    static const DiscRules rules[] = {[MEAN_ROUNDED] = {discs_link, rounded_mean},
                                      [GAPS_COUNTED] = {discs_link, mean_with_gaps},
                                      [NO_WRAP] = {link_without_wrapping, discs_mean}};
    return discs_step_with(input, state, rules[mistake->option]);
}

const Mistake discs_mistakes[] = {
    {"mean_rounded", "2 2 1/1 3/6 4/2 0 1", .step = step, .option = MEAN_ROUNDED},
    {"gaps_counted", "2 2 2/1 1/3 5/2 0 1/2 0 1", .step = step, .option = GAPS_COUNTED},
    {"no_wrap", "2 3 1/5 1 5/2 3 4/2 0 1", .step = step, .option = NO_WRAP},
    {0},
};

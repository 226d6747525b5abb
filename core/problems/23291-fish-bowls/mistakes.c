#include "bowls.h"

static void feed_first(const Input *input, State *state) {
    int least = bowls_extremes(state->fish, input->count).min;
    int bowl = 0;
    while (state->fish[bowl] != least) {
        bowl++;
    }
    state->fish[bowl]++;
}

static bool step_feeding_first(const Input *input, State *state, MistakeState *mistake) {
    BowlsRules rules = bowls_rules;
    rules.feed = feed_first;
    return bowls_step_by(&rules, input, state);
}

static bool has_room_to_spare(const Input *input, const State *state) {
    return state->height < bowls_singles(input, state);
}

static bool step_without_exact_fit(const Input *input, State *state, MistakeState *mistake) {
    BowlsRules rules = bowls_rules;
    rules.can_roll = has_room_to_spare;
    return bowls_step_by(&rules, input, state);
}

static bool step_anticlockwise(const Input *input, State *state, MistakeState *mistake) {
    BowlsRules rules = bowls_rules;
    rules.roll_quarters = -1;
    return bowls_step_by(&rules, input, state);
}

const Mistake bowls_mistakes[] = {
    {"feeds_first_only", "4 0/1 1 1 2", .step = step_feeding_first},
    {"no_exact_fit", "4 5/17 23 54 42", .step = step_without_exact_fit},
    {"rolls_anticlockwise", "4 2/8 1 2 16", .step = step_anticlockwise},
    {0},
};

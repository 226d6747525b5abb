#include "blizzard.h"

static bool step_run_by_run(const Input *input, State *state, MistakeState *mistake) {
    return blizzard_step_with(input, state, 1);
}

static bool step_with_one_wave(const Input *input, State *state, MistakeState *mistake) {
    return blizzard_step_with(input, state, state->wave == 0 ? BLIZZARD_PLACES : 0);
}

// Each deletion pulls the later marbles in, so the next one takes a marble from further out.
static bool step_with_shifted_strike(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = blizzard_step(input, state);
    if (state->phase == BLIZZARD_STRIKE) {
        Spell spell = input->spells[state->spell - 1];
        memcpy(state->line.at, state->old.at, (size_t)state->old.length * sizeof(int));
        for (int distance = 1; distance <= spell.reach; distance++) {
            int place = blizzard_place_towards(spell.way, distance) + distance - 1;
            if (place < state->line.length) {
                state->line.at[place] = 0;
            }
        }
    }
    return stepped;
}

const Mistake blizzard_mistakes[] = {
    {"run_by_run", "5 1/0 1 2 2 3/2 2 3 3 3/2 1 0 1 1/1 2 3 3 3/1 1 2 2 3/4 2",
     .step = step_run_by_run},
    {"one_wave", "5 1/0 0 0 0 0/1 1 2 2 0/0 1 0 3 0/0 1 2 2 0/0 0 0 0 0/4 1",
     .step = step_with_one_wave},
    {"strike_shifts", "5 1/0 0 0 0 0/2 2 1 3 0/3 1 0 2 0/2 2 3 1 0/2 0 0 0 0/3 2",
     .step = step_with_shifted_strike},
    {0},
};

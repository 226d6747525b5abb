#include "bowls.h"

// The roll ends differently for each length of row.
static void target_any_length(Input *input, Random *random) {
    input->count = 4 * random_between(random, 1, BOWLS_MAX_COUNT / 4);
    input->limit = random_between(random, 0, BOWLS_MAX_LIMIT);
    bowls_fill(input, RANGE(1, random_chance(random, 50) ? 99 : BOWLS_MAX_FISH), 0, random);
}

// Differences of about 5 decide whether anything flows, and feeding does the rest.
static void target_close_counts(Input *input, Random *random) {
    input->count = 4 * random_between(random, 1, 3);
    input->limit = random_between(random, 0, 4);
    bowls_fill(input, RANGE(1, random_between(random, 4, 12)), 30, random);
}

// A large K ends the run while fish still flow, so the order of the bowls decides the answer.
static void target_early_end(Input *input, Random *random) {
    input->count = 4 * random_between(random, 1, 4);
    input->limit = random_between(random, 6, BOWLS_MAX_LIMIT);
    bowls_fill(input, RANGE(1, random_between(random, 30, 500)), 0, random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    Range extremes = bowls_extremes(state->fish, input->count);
    values[0] = extremes.min;
    values[1] = extremes.max;
    values[2] = state->fish[0];
    return state->phase == BOWLS_TEST ? TRACE_DUE : TRACE_UNCOUNTED;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {1, input->count};
    COMPARE_GRID(compared, "fish", COMPARED_GRID, sides, cell, state->fish[cell.col]);
    Range extremes = bowls_extremes(state->fish, input->count);
    compare_number(compared, "least", extremes.min);
    compare_number(compared, "most", extremes.max);
    compared->title = MESSAGE("round", NUMBER("round", state->round));
}

DEFINE_JUDGING(bowls, .seconds = 2, .megabytes = 1024,
               .targeted = {target_any_length, target_close_counts, target_early_end},
               .mistakes = bowls_mistakes,
               .trace = {{"round", "least", "most", "leftmost"}, trace_values},
               .compared = compared_layers);

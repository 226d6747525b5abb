#include "recount.h"

static int line_with_zeros(const uint8_t *line, int length, Tally *tallies) {
    int count = recount_count(line, length, 0, tallies);
    recount_sort(tallies, count);
    return count;
}

static bool step_counting_zeros(const Input *input, State *state, MistakeState *mistake) {
    return recount_step_with(input, state, recount_axis_of(&state->array), line_with_zeros);
}

static int line_by_value(const uint8_t *line, int length, Tally *tallies) {
    return recount_count(line, length, 1, tallies);
}

static bool step_ordering_by_value(const Input *input, State *state, MistakeState *mistake) {
    return recount_step_with(input, state, recount_axis_of(&state->array), line_by_value);
}

static bool step_taking_turns(const Input *input, State *state, MistakeState *mistake) {
    RecountAxis axis = state->time % 2 ? RECOUNT_COLUMNS : RECOUNT_ROWS;
    return recount_step_with(input, state, axis, recount_line);
}

const Mistake recount_mistakes[] = {
    {"counts_zeros", "3 3 5/5 5 2/3 3 3/7 4 4", .step = step_counting_zeros},
    {"ordered_by_value", "1 1 7/4 7 4/9 2 5/7 7 7", .step = step_ordering_by_value},
    {"takes_turns", "1 4 1/5 5 5/8 8 8/2 2 2", .step = step_taking_turns},
    {0},
};

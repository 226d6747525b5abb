#include "discs.h"

static void draw_sizes(Input *input, int most_commands, Random *random) {
    input->numbers.rows = random_between(random, 2, 6);
    input->numbers.cols = random_between(random, 2, 5);
    input->command_count = random_between(random, 1, most_commands);
}

// Two or three values make groups that bend, pass the last place and leave nothing.
static void target_large_groups(Input *input, Random *random) {
    draw_sizes(input, 4, random);
    discs_fill(input, RANGE(1, random_between(random, 2, 3)), random);
}

// The numbers close in on their mean over many commands, and become equal on the way.
static void target_long_levelling(Input *input, Random *random) {
    enum { SPREAD = 24 };
    draw_sizes(input, 14, random);
    int least = random_edgy(random, 1, DISCS_GREATEST - SPREAD);
    discs_fill(input, RANGE(least, least + SPREAD), random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->sum;
    values[1] = state->count;
    if (!discs_command_is_over(state)) {
        return TRACE_UNCOUNTED;
    }
    // A program may stop once nothing is left.
    return state->count == 0 ? TRACE_OPTIONAL : TRACE_DUE;
}

// Programs write a gap as 0, -1 or null, so gaps are a layer of codes. Its other code must stand
// for one value too, and so is only on the number 1.
static int gap_code(int number) {
    return number == DISCS_GAP ? 1 : number == 1 ? 0 : ANY_VALUE;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    const Board *numbers = &state->numbers;
    Cell sides = {numbers->rows, numbers->cols};
    COMPARE_GRID(compared, "numbers", COMPARED_GRID, sides, cell,
                 BOARD_AT(numbers, cell) == DISCS_GAP ? ANY_VALUE : BOARD_AT(numbers, cell));
    COMPARE_GRID(compared, "gaps", COMPARED_CODED_GRID, sides, cell,
                 gap_code(BOARD_AT(numbers, cell)));
    compared->title = MESSAGE("command", NUMBER("command", state->command));
}

DEFINE_JUDGING(discs, .seconds = 1, .megabytes = 512,
               .targeted = {target_large_groups, target_long_levelling}, .mistakes = discs_mistakes,
               .trace = {{"step", "sum", "count"}, trace_values}, .compared = compared_layers);

// Only the total is printed, so a mistake shows only if it changes what reaches the purifier.
#include "dust.h"

static void boundary(int index, Random *random, Text *out) {
    Input input = {0};
    input.room.rows = BOUNDARY_PICK(&index, DUST_MIN_SIDE, BOARD_MAX_SIDE);
    input.room.cols = BOUNDARY_PICK(&index, DUST_MIN_SIDE, BOARD_MAX_SIDE);
    input.seconds = BOUNDARY_PICK(&index, 1, DUST_MAX_SECONDS);
    int amount = BOUNDARY_PICK(&index, 0, DUST_MAX_AMOUNT);
    board_scatter(&input.room, 100, RANGE(amount, amount), random);
    dust_put_purifier(&input, BOUNDARY_PICK(&index, 0, BOARD_MAX_SIDE));
    dust_write(&input, out);
}

static Input any_room(Random *random) {
    Input input = {0};
    int longest = random_chance(random, 90) ? 9 : BOARD_MAX_SIDE;
    input.room.rows = random_edgy(random, DUST_MIN_SIDE, longest);
    input.room.cols = random_edgy(random, DUST_MIN_SIDE, random_chance(random, 50) ? 9 : longest);
    input.seconds = random_between(random, 1, 2 * (input.room.rows + input.room.cols));
    return input;
}

static void finish(Input *input, Random *random, Text *out) {
    dust_put_purifier(input, random_edgy(random, DUST_ROWS_CLEAR, input->room.rows - 4));
    dust_write(input, out);
}

// Dust too thin to spread only rides the wind, so a loop that is one cell off shows by itself.
static void target_the_wind(Random *random, Text *out) {
    Input input = any_room(random);
    board_scatter(&input.room, random_edgy(random, 5, 100), RANGE(1, 4), random);
    finish(&input, random, out);
}

static void target_the_threshold(Random *random, Text *out) {
    Input input = any_room(random);
    board_scatter(&input.room, random_between(random, 3, 60), RANGE(4, 6), random);
    finish(&input, random, out);
}

// The thickest dust beside a little less can pass 1000.
static void target_thick_dust(Random *random, Text *out) {
    Input input = any_room(random);
    int least = DUST_MAX_AMOUNT - random_edgy(random, 1, DUST_MAX_AMOUNT);
    board_scatter(&input.room, 100, RANGE(least, DUST_MAX_AMOUNT), random);
    finish(&input, random, out);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = dust_total(input, state);
    values[1] = dust_thickest(input, state);
    return TRACE_DUE;
}

const Judging dust_judging = {
    .problem = &dust_problem,
    .seconds = 1,
    .megabytes = 512,
    .axes = {{"rows", .lines = "row"}, {"cols", .columns = "row"}, {.size = "seconds"}},
    .boundary = boundary,
    .boundary_count = 2 * 2 * 2 * 2 * 2,
    .targeted = {target_the_wind, target_the_threshold, target_thick_dust},
    .mistakes = dust_mistakes,
    .trace = {{"step", "total", "thickest"}, trace_values},
};

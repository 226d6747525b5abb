// Only the total is printed, so a mistake shows only if it changes what reaches the purifier.
#include "problems/dust/dust.h"

static void corner(int index, Random *random, Text *out) {
    (void)random;
    DustInput input = {0};
    input.room.rows = CORNER_PICK(&index, DUST_MIN_SIDE, BOARD_MAX_SIDE);
    input.room.cols = CORNER_PICK(&index, DUST_MIN_SIDE, BOARD_MAX_SIDE);
    input.seconds = CORNER_PICK(&index, 1, DUST_MAX_SECONDS);
    int amount = CORNER_PICK(&index, 0, DUST_MAX_AMOUNT);
    board_scatter(&input.room, 100, RANGE(amount, amount), random);
    dust_put_purifier(&input, CORNER_PICK(&index, 0, BOARD_MAX_SIDE));
    dust_write(&input, out);
}

static DustInput any_room(Random *random) {
    DustInput input = {0};
    int longest = random_chance(random, 90) ? 9 : BOARD_MAX_SIDE;
    input.room.rows = random_edgy(random, DUST_MIN_SIDE, longest);
    input.room.cols = random_edgy(random, DUST_MIN_SIDE, random_chance(random, 50) ? 9 : longest);
    input.seconds = random_between(random, 1, 2 * (input.room.rows + input.room.cols));
    return input;
}

static void finish(DustInput *input, Random *random, Text *out) {
    dust_put_purifier(input, random_edgy(random, DUST_ROWS_CLEAR, input->room.rows - 4));
    dust_write(input, out);
}

// Dust too thin to spread only rides the wind, so a loop that is one cell off shows by itself.
static void aim_at_the_wind(Random *random, Text *out) {
    DustInput input = any_room(random);
    board_scatter(&input.room, random_edgy(random, 5, 100), RANGE(1, 4), random);
    finish(&input, random, out);
}

static void aim_at_the_threshold(Random *random, Text *out) {
    DustInput input = any_room(random);
    board_scatter(&input.room, random_between(random, 3, 60), RANGE(4, 6), random);
    finish(&input, random, out);
}

// The thickest dust beside a little less can pass 1000.
static void aim_at_thick_dust(Random *random, Text *out) {
    DustInput input = any_room(random);
    int least = DUST_MAX_AMOUNT - random_edgy(random, 1, DUST_MAX_AMOUNT);
    board_scatter(&input.room, 100, RANGE(least, DUST_MAX_AMOUNT), random);
    finish(&input, random, out);
}

static TraceDemand trace_values(const void *input, const void *state, int *values) {
    values[0] = dust_total(input, state);
    values[1] = dust_thickest(input, state);
    return TRACE_DUE;
}

const Judging dust_judging = {
    .problem = &dust_problem,
    .seconds = 1,
    .megabytes = 512,
    .axes = {{"rows", .lines = "row"}, {"cols", .columns = "row"}, {.size = "seconds"}},
    .corner = corner,
    .corner_count = 2 * 2 * 2 * 2 * 2,
    .aims = {aim_at_the_wind, aim_at_the_threshold, aim_at_thick_dust},
    .mistakes = dust_mistakes,
    .trace = {{"step", "total", "thickest"}, trace_values},
};

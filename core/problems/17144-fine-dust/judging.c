// Only the total is printed, so a mistake shows only if it changes what reaches the purifier.
#include "dust.h"

static void boundary(Input *input, int index, Random *random) {
    input->room.rows = BOUNDARY_PICK(&index, DUST_MIN_SIDE, BOARD_MAX_SIDE);
    input->room.cols = BOUNDARY_PICK(&index, DUST_MIN_SIDE, BOARD_MAX_SIDE);
    input->seconds = BOUNDARY_PICK(&index, 1, DUST_MAX_SECONDS);
    int amount = BOUNDARY_PICK(&index, 0, DUST_MAX_AMOUNT);
    board_scatter(&input->room, 100, RANGE(amount, amount), random);
    input->upper = BOUNDARY_PICK(&index, 0, BOARD_MAX_SIDE);
}

static void pick_sizes(Input *input, Random *random) {
    Board *room = &input->room;
    int longest = random_chance(random, 90) ? 9 : BOARD_MAX_SIDE;
    room->rows = random_edgy(random, DUST_MIN_SIDE, longest);
    room->cols = random_edgy(random, DUST_MIN_SIDE, random_chance(random, 50) ? 9 : longest);
    input->seconds = random_between(random, 1, 2 * (room->rows + room->cols));
}

// Amounts below 5 do not spread, so only the wind moves them, and a mistake in it shows alone.
static void target_wind(Input *input, Random *random) {
    pick_sizes(input, random);
    dust_fill(input, random_edgy(random, 5, 100), RANGE(1, 4), random);
}

static void target_threshold(Input *input, Random *random) {
    pick_sizes(input, random);
    dust_fill(input, random_between(random, 3, 60), RANGE(4, 6), random);
}

// A cell of nearly 1000 among others like it can rise above 1000.
static void target_thick_dust(Input *input, Random *random) {
    pick_sizes(input, random);
    int least = DUST_MAX_AMOUNT - random_edgy(random, 1, DUST_MAX_AMOUNT);
    dust_fill(input, 100, RANGE(least, DUST_MAX_AMOUNT), random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = dust_total(input, state);
    values[1] = dust_thickest(input, state);
    return TRACE_DUE;
}

static int64_t work(const Input *input) {
    return (int64_t)input->seconds * input->room.rows * input->room.cols;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->room.rows, input->room.cols};
    COMPARE_GRID(compared, "dust", COMPARED_GRID, sides, cell,
                 BOARD_AT(&input->room, cell) == DUST_PURIFIER
                     ? ANY_VALUE
                     : state->dust[dust_place(cell.row, cell.col)]);
    bool has_spread = state->phases_done % 2;
    compared->schedules = has_spread ? 1 << 1 : 1 << 2;
    compared->title =
        MESSAGE(has_spread ? "spreading" : "wind", NUMBER("second", (state->phases_done + 1) / 2));
}

DEFINE_JUDGING(dust, .seconds = 1, .megabytes = 512, .work = work, .boundary = boundary,
               .boundary_count = 2 * 2 * 2 * 2 * 2,
               .targeted = {target_wind, target_threshold, target_thick_dust},
               .mistakes = dust_mistakes, .trace = {{"step", "total", "thickest"}, trace_values},
               .compared = compared_layers);

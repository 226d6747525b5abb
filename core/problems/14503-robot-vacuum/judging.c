#include "problems/vacuum/vacuum.h"

static void corner(int index, Random *random, Text *out) {
    (void)random;
    VacuumInput input = {0};
    input.room.rows = CORNER_PICK(&index, VACUUM_MIN_SIDE, BOARD_MAX_SIDE);
    input.room.cols = CORNER_PICK(&index, VACUUM_MIN_SIDE, BOARD_MAX_SIDE);
    input.start.row = input.start.col = CORNER_PICK(&index, 0, BOARD_MAX_SIDE / 2, BOARD_MAX_SIDE);
    input.facing = (Direction)CORNER_PICK(&index, NORTH, EAST, SOUTH, WEST);
    vacuum_close_room(&input);
    vacuum_write(&input, out);
}

static void aim_at_crowded_rooms(Random *random, Text *out) {
    VacuumInput input = {0};
    input.room.rows = random_between(random, 4, 12);
    input.room.cols = random_between(random, 4, 12);
    vacuum_furnish(&input, random_between(random, 15, 40), random);
    vacuum_write(&input, out);
}

// Bare and lopsided rooms give the longest runs, and the longest ways back.
static void aim_at_open_rooms(Random *random, Text *out) {
    VacuumInput input = {0};
    int longest = random_chance(random, 30) ? BOARD_MAX_SIDE : 15;
    input.room.rows = random_edgy(random, VACUUM_MIN_SIDE, longest);
    input.room.cols = random_edgy(random, VACUUM_MIN_SIDE, longest);
    vacuum_furnish(&input, random_between(random, 0, 3), random);
    vacuum_write(&input, out);
}

static TraceDemand trace_values(const void *input, const void *state_memory, int *values) {
    (void)input;
    const VacuumState *state = state_memory;
    values[0] = state->position.row;
    values[1] = state->position.col;
    values[2] = (int)state->facing;
    return state->outcome == VACUUM_STOPPED ? TRACE_UNCHECKED : TRACE_DUE;
}

const Judging vacuum_judging = {
    .problem = &vacuum_problem,
    .seconds = 2,
    .megabytes = 512,
    .axes = {{"rows", .lines = "row", .places = {"start_row"}},
             {"cols", .columns = "row", .places = {"start_col"}}},
    .corner = corner,
    .corner_count = 2 * 2 * 3 * 4,
    .aims = {aim_at_crowded_rooms, aim_at_open_rooms},
    .mistakes = vacuum_mistakes,
    .trace = {{"step", "row", "col", "facing"}, trace_values},
};

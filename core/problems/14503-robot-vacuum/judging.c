#include "vacuum.h"

static void boundary(Input *input, int index, Random *random) {
    input->room.rows = BOUNDARY_PICK(&index, VACUUM_MIN_SIDE, BOARD_MAX_SIDE);
    input->room.cols = BOUNDARY_PICK(&index, VACUUM_MIN_SIDE, BOARD_MAX_SIDE);
    input->start.row = input->start.col =
        BOUNDARY_PICK(&index, 0, BOARD_MAX_SIDE / 2, BOARD_MAX_SIDE);
    input->facing = (Direction)BOUNDARY_PICK(&index, NORTH, EAST, SOUTH, WEST);
}

static void target_crowded_rooms(Input *input, Random *random) {
    input->room.rows = random_between(random, 4, 12);
    input->room.cols = random_between(random, 4, 12);
    vacuum_fill(input, random_between(random, 15, 40), random);
}

// Nearly empty or narrow rooms give the longest runs, and the most backward moves in a row.
static void target_open_rooms(Input *input, Random *random) {
    int longest = random_chance(random, 30) ? BOARD_MAX_SIDE : 15;
    input->room.rows = random_edgy(random, VACUUM_MIN_SIDE, longest);
    input->room.cols = random_edgy(random, VACUUM_MIN_SIDE, longest);
    vacuum_fill(input, random_between(random, 0, 3), random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->position.row;
    values[1] = state->position.col;
    values[2] = (int)state->facing;
    return state->outcome == VACUUM_STOPPED ? TRACE_FINAL : TRACE_DUE;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    static const int codes[] = {[VACUUM_DIRTY] = 0, [VACUUM_CLEAN] = 1, [VACUUM_WALL] = 2};
    Cell sides = {input->room.rows, input->room.cols};
    compare_position(compared, state->position, sides);
    compare_code(compared, "direction", (int)state->facing);
    compare_number(compared, "cleaned", state->cleaned);
    COMPARE_GRID(compared, "room", COMPARED_CODED_GRID, sides, cell,
                 codes[BOARD_AT(&state->room, cell)]);
    compared->schedules = state->outcome == VACUUM_TURNED ? 0 : 1 << 1;
}

DEFINE_JUDGING(vacuum, .seconds = 2, .megabytes = 512, .boundary = boundary,
               .boundary_count = 2 * 2 * 3 * 4,
               .targeted = {target_crowded_rooms, target_open_rooms}, .mistakes = vacuum_mistakes,
               .trace = {{"step", "row", "col", "facing"}, trace_values},
               .compared = compared_layers);

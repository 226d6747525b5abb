#include "gears.h"

static void repeat(Input *input, GearCommand command) {
    for (int index = 0; index < input->command_count; index++) {
        input->commands[index] = command;
    }
}

static void boundary(Input *input, int index, Random *random) {
    input->command_count = BOUNDARY_PICK(&index, 1, GEARS_MAX_COMMANDS);
    gears_fill(input, BOUNDARY_PICK(&index, 0, 50, 100), random);
    GearCommand command = {.number = BOUNDARY_PICK(&index, 1, GEAR_COUNT)};
    command.turn = BOUNDARY_PICK(&index, CLOCKWISE, ANTICLOCKWISE);
    repeat(input, command);
}

// Gears of mostly one pole, north and south by turns, pass on nearly every turn.
static void target_long_chains(Input *input, Random *random) {
    input->command_count = random_between(random, 1, 10);
    gears_fill(input, 20, random);
    for (int gear = 1; gear < GEAR_COUNT; gear += 2) {
        for (int place = 0; place < GEAR_TEETH; place++) {
            input->poles[gear][place] ^= 1;
        }
    }
}

// An offset that is never reduced only leaves its array after many turns one way.
static void target_one_way(Input *input, Random *random) {
    input->command_count = random_edgy(random, GEAR_TEETH + 1, GEARS_MAX_COMMANDS);
    gears_fill(input, random_between(random, 10, 90), random);
    repeat(input, input->commands[0]);
}

// A gear's teeth, as the digits of one decimal number.
static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        for (int place = 0; place < GEAR_TEETH; place++) {
            values[gear] = 10 * values[gear] + gears_pole(input, state, gear, place);
        }
    }
    return state->has_decided ? TRACE_UNCOUNTED : TRACE_DUE;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {GEAR_COUNT, GEAR_TEETH};
    COMPARE_GRID(compared, "poles", COMPARED_GRID, sides, cell,
                 gears_pole(input, state, cell.row, cell.col));
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        compare_code(compared, "top_teeth", gears_tooth_at(state, gear, TOOTH_TOP));
    }
    for (int index = 0; index < 2 * GEAR_COUNT; index++) {
        bool is_top_highest = index < GEAR_COUNT;
        int bits = 0;
        for (int place = 0; place < GEAR_TEETH; place++) {
            bits |= gears_pole(input, state, index % GEAR_COUNT, place)
                    << (is_top_highest ? GEAR_TEETH - 1 - place : place);
        }
        compare_number(compared, "bits", bits);
    }
    compared->title = MESSAGE("command", NUMBER("command", state->commands_done));
}

DEFINE_JUDGING(gears, .seconds = 2, .megabytes = 512, .boundary = boundary,
               .boundary_count = 2 * 3 * 2 * 2, .targeted = {target_long_chains, target_one_way},
               .mistakes = gears_mistakes,
               .trace = {{"command", "gear1", "gear2", "gear3", "gear4"}, trace_values},
               .compared = compared_layers);

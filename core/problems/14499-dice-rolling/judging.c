// Inputs for situations that a short random walk rarely reaches.
#include "dice.h"

// Follows each side in turn, and gives `overshoot` blocked orders at each corner.
static void walk_the_edges(Input *input, Random *random, int overshoot) {
    static const uint8_t round_trips[][DIRECTION_COUNT] = {{1, 4, 2, 3}, {4, 1, 3, 2}};
    const uint8_t *trip = round_trips[random_between(random, 0, 1)];
    Cell position = input->start;
    int side = random_between(random, 0, 3);
    for (int index = 0, idle = 0; index < input->order_count;) {
        Cell next = neighbour(position, dice_order_direction(trip[side % DIRECTION_COUNT]));
        bool moves = board_has(&input->map, next);
        idle = moves ? 0 : idle + 1;
        if (moves || idle <= overshoot || idle > 2 * DIRECTION_COUNT) {
            input->orders[index++] = trip[side % DIRECTION_COUNT];
        }
        position = moves ? next : position;
        side += !moves && idle >= overshoot;
    }
}

static void boundary(Input *input, int index, Random *random) {
    input->map.rows = BOUNDARY_PICK(&index, 1, 2, BOARD_MAX_SIDE);
    input->map.cols = BOUNDARY_PICK(&index, 1, 2, BOARD_MAX_SIDE);
    input->start.row = BOUNDARY_PICK(&index, 0, input->map.rows - 1);
    input->start.col = BOUNDARY_PICK(&index, 0, input->map.cols - 1);
    input->order_count = BOUNDARY_PICK(&index, 1, DICE_MAX_ORDERS);
    dice_fill_map(input, 100, random);
    walk_the_edges(input, random, random_between(random, 0, 1));
}

static void any_map(Input *input, Random *random) {
    int longest = random_chance(random, 50) ? 4 : BOARD_MAX_SIDE;
    input->map.rows = random_edgy(random, 1, longest);
    input->map.cols = random_edgy(random, 1, longest);
    input->start.row = random_edgy(random, 0, input->map.rows - 1);
    input->start.col = random_edgy(random, 0, input->map.cols - 1);
    input->order_count = random_edgy(random, 1, random_chance(random, 70) ? 60 : DICE_MAX_ORDERS);
    dice_fill_map(input, random_edgy(random, 5, 100), random);
}

static void target_edges(Input *input, Random *random) {
    any_map(input, random);
    walk_the_edges(input, random, random_between(random, 0, 3));
}

// Runs of one order turn the die right round, and are blocked at an edge many times in a row.
static void target_straight_runs(Input *input, Random *random) {
    any_map(input, random);
    int change_percent = random_edgy(random, 3, 100);
    for (int index = 0, order = 0; index < input->order_count; index++) {
        if (index == 0 || random_chance(random, change_percent)) {
            order = random_between(random, 1, 4);
        }
        input->orders[index] = (uint8_t)order;
    }
}

// A short sequence, repeated, comes back to the same cells with the die turned differently.
static void target_repeats(Input *input, Random *random) {
    any_map(input, random);
    int period = random_between(random, 1, 6);
    for (int index = 0; index < input->order_count; index++) {
        input->orders[index] =
            index < period ? (uint8_t)random_between(random, 1, 4) : input->orders[index - period];
    }
}

// With one or two numbers on the whole map, cell and face are often equal.
static void target_equal_numbers(Input *input, Random *random) {
    any_map(input, random);
    int odd_number = random_edgy(random, 1, DICE_MAX_NUMBER);
    int even_number = random_edgy(random, 0, DICE_MAX_NUMBER);
    FOR_EACH_CELL(cell, &input->map) {
        int *number = &BOARD_AT(&input->map, cell);
        if (*number != 0) {
            *number = *number % 2 ? odd_number : even_number;
        }
    }
    dice_walk(input, 0, 30, random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->position.row;
    values[1] = state->position.col;
    values[2] = state->die.top;
    values[3] = state->die.bottom;
    return state->outcome == DICE_IGNORED ? TRACE_OPTIONAL : TRACE_DUE;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->map.rows, input->map.cols};
    compare_position(compared, state->position, sides);
    compare_die(compared, &state->die);
    COMPARE_GRID(compared, "map", COMPARED_GRID, sides, cell, BOARD_AT(&state->map, cell));
    compared->schedules = state->outcome == DICE_IGNORED ? 0 : 1 << 1;
    compared->title = MESSAGE("order", NUMBER("order", state->orders_done));
}

DEFINE_JUDGING(
    dice, .seconds = 2, .megabytes = 512, .boundary = boundary, .boundary_count = 3 * 3 * 2 * 2 * 2,
    .targeted = {target_straight_runs, target_equal_numbers, target_edges, target_repeats},
    .mistakes = dice_mistakes, .trace = {{"step", "row", "col", "top", "bottom"}, trace_values},
    .compared = compared_layers);

#include "taxi.h"

// A map with no wall or with one, and a single passenger or one on every open cell.
static void boundary(Input *input, int index, Random *random) {
    int side = BOUNDARY_PICK(&index, TAXI_MIN_SIDE, BOARD_MAX_SIDE);
    board_reset(&input->map, side, side, TAXI_OPEN);
    input->map.at[0][0] = BOUNDARY_PICK(&index, TAXI_OPEN, TAXI_WALL);
    input->taxi = (Cell){side, side};
    taxi_draw_passengers(input, BOUNDARY_PICK(&index, 1, TAXI_MAX_PASSENGERS), random);
    input->fuel = BOUNDARY_PICK(&index, 1, TAXI_MAX_FUEL);
}

// Passengers at one distance round the taxi, so that the first choice is a tie.
static void target_ties(Input *input, Random *random) {
    Recipe recipe = {.count = 1};
    recipe.side = random_between(random, 4, random_chance(random, 80) ? 7 : BOARD_MAX_SIDE);
    recipe.wall_percent = random_between(random, 0, 25);
    taxi_draw(input, recipe, random);
    Board distances;
    taxi_measure(input, taxi_from_zero(input->taxi), &distances);
    int distance = random_between(random, 2, recipe.side - 1);
    Cell starts[TAXI_MAX_PASSENGERS];
    int count = 0;
    FOR_EACH_CELL(cell, &distances) {
        if (BOARD_AT(&distances, cell) == distance && random_chance(random, 50)) {
            starts[count++] = taxi_from_one(cell);
        }
    }
    taxi_draw_passengers(input, larger(count, 1), random);
    // In a random order, so that the input's order does not break the tie correctly.
    for (; count > 0; count--) {
        Cell *picked = &starts[random_between(random, 0, count - 1)];
        input->passengers[count - 1].start = *picked;
        *picked = starts[count - 1];
    }
}

// With most cells taken, goals lie on starts and on each other.
static void target_crowds(Input *input, Random *random) {
    Recipe recipe = {.side = random_between(random, TAXI_MIN_SIDE, 4), .wall_percent = 10};
    recipe.count = random_between(random, recipe.side, recipe.side * recipe.side);
    taxi_draw(input, recipe, random);
    taxi_ration(input, random_between(random, 0, 20));
}

static void target_cut_off(Input *input, Random *random) {
    Recipe recipe = {.side = random_between(random, 3, 6), .wall_percent = 40, .may_cut_off = true};
    recipe.count = random_between(random, 1, 3);
    taxi_draw(input, recipe, random);
    input->fuel = random_between(random, 20, 99);
}

static void target_last_drop(Input *input, Random *random) {
    Recipe recipe = {.side = random_between(random, 3, 8), .wall_percent = 20};
    recipe.count = random_between(random, 1, 8);
    taxi_draw(input, recipe, random);
    taxi_ration(input, random_between(random, -1, 0));
}

// Every other row is wall but for a gap at alternate ends, which makes drives of over 200 moves.
static void target_long_drives(Input *input, Random *random) {
    int side = random_edgy(random, 7, BOARD_MAX_SIDE);
    board_reset(&input->map, side, side, TAXI_OPEN);
    FOR_EACH_CELL(cell, &input->map) {
        int gap = cell.row % 4 == 1 ? side - 1 : 0;
        BOARD_AT(&input->map, cell) = cell.row % 2 && cell.col != gap ? TAXI_WALL : TAXI_OPEN;
    }
    input->taxi = (Cell){1, 1};
    taxi_draw_passengers(input, random_between(random, 1, 5), random);
    taxi_ration(input, random_edgy(random, 0, 1000));
}

static int64_t work(const Input *input) {
    return (int64_t)2 * input->count * input->map.rows * input->map.cols;
}

static bool has_cut_off_cell(const Input *input, const State *state) {
    bool is_cut_off = false;
    for (int passenger = 0; passenger < input->count; passenger++) {
        Cell start = taxi_start_of(input, passenger);
        Cell goal = taxi_goal_of(input, passenger);
        is_cut_off |= BOARD_AT(&state->distances, start) == FLOOD_UNREACHED ||
                      BOARD_AT(&state->distances, goal) == FLOOD_UNREACHED;
    }
    return is_cut_off;
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->position.row + 1;
    values[1] = state->position.col + 1;
    values[2] = state->fuel;
    if (state->phase != TAXI_REFILLED) {
        return taxi_has_failed(state) ? TRACE_FINAL : TRACE_UNCOUNTED;
    }
    // A program may give up as soon as it sees that anybody is cut off.
    return has_cut_off_cell(input, state) ? TRACE_OPTIONAL : TRACE_DUE;
}

// Programs mark their passengers in too many ways for a grid of them to be compared.
static void compared_layers(const Input *input, const State *state, Compared *compared) {
    compare_position(compared, state->position, (Cell){input->map.rows, input->map.cols});
    compare_number(compared, "fuel", state->fuel);
    compare_number(compared, "waiting", input->count - state->served);
    compared->title = MESSAGE("ride", NUMBER("ride", state->served + taxi_has_failed(state)));
}

DEFINE_JUDGING(taxi, .seconds = 1, .megabytes = 512, .work = work, .boundary = boundary,
               .boundary_count = 2 * 2 * 2 * 2,
               .targeted = {target_ties, target_crowds, target_cut_off, target_last_drop,
                            target_long_drives},
               .mistakes = taxi_mistakes, .trace = {{"rides", "row", "col", "fuel"}, trace_values},
               .compared = compared_layers);

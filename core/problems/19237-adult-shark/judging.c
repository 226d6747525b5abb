#include "scents.h"

// Two sharks that fence each other off can meet only once the first scents end. Making those last
// longer puts the meeting off by as much, in many such games.
static void fill_ending_in(Input *input, int second, Random *random) {
    for (;;) {
        int trial = random_between(random, 20, 31);
        scents_scatter(input, random_between(random, 3, 4), 2, true, random);
        input->duration = trial;
        int delay = scents_final_second(input, 2 * trial) - trial;
        input->duration = second - delay;
        if (delay > 0 && input->duration <= SCENTS_MAX_DURATION &&
            scents_final_second(input, second) == second) {
            return;
        }
    }
}

enum { SIZE_BOUNDARIES = 3 * 2, LIMIT_BOUNDARIES = 3 };

static void boundary(Input *input, int index, Random *random) {
    if (index >= SIZE_BOUNDARIES) {
        fill_ending_in(input, SCENTS_LAST_SECOND - 1 + index - SIZE_BOUNDARIES, random);
        return;
    }
    input->duration = BOUNDARY_PICK(&index, 1, SCENTS_MAX_DURATION);
    if (index < 2) {
        scents_scatter(input, index ? BOARD_MAX_SIDE : 2, 2, true, random);
    } else {
        scents_fill_densest(input, random);
    }
}

// Draws a board again until its game ends within these seconds, or gives up.
static void fill_ending(Input *input, int side, int count, Range seconds, Random *random) {
    enum { TRIES = 30 };
    for (int tries = 0; tries < TRIES; tries++) {
        scents_scatter(input, side, count, true, random);
        if (within(scents_final_second(input, seconds.max), seconds)) {
            return;
        }
    }
}

// Three or four meet at once, and the scents of the losers are then in the way of the rest.
static void target_crowds(Input *input, Random *random) {
    int side = random_between(random, 3, 5);
    input->duration = random_between(random, 1, 8);
    fill_ending(input, side, random_between(random, 3, side * side / 2), RANGE(2, 40), random);
}

// The board fills with scent, so that the sharks must choose among their own.
static void target_own_scents(Input *input, Random *random) {
    int side = random_between(random, 3, 4);
    input->duration = random_between(random, 4, 14);
    fill_ending(input, side, random_between(random, 2, 3), RANGE(input->duration, 50), random);
}

static void target_limit(Input *input, Random *random) {
    fill_ending_in(input, SCENTS_LAST_SECOND + random_between(random, 0, 1), random);
}

// Only a game that ends shows whether a program has room for the whole board.
static void target_large_games(Input *input, Random *random) {
    enum { TRIES = 4 };
    int side = random_chance(random, 15) ? BOARD_MAX_SIDE : random_between(random, 6, 9);
    for (int tries = 0; tries < TRIES; tries++) {
        input->duration = random_between(random, 4, 2 * side);
        scents_scatter(input, side, random_between(random, 2, side), true, random);
        if (scents_final_second(input, SCENTS_LAST_SECOND)) {
            return;
        }
    }
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    Cell cell = scents_cell(state->sharks[0].place);
    values[0] = state->count;
    values[1] = cell.row + 1;
    values[2] = cell.col + 1;
    if (state->phase != SCENTS_LAY) {
        return TRACE_UNCOUNTED;
    }
    // A program may print its answer as soon as the last rival is gone.
    return state->count == 1 ? TRACE_OPTIONAL : TRACE_DUE;
}

// A program may leave anything where a scent has ended, and need not see to the last second's.
static int scent_value(const State *state, Cell cell, int value) {
    int place = scents_place(cell);
    bool has_ended = state->owner[place] && scents_is_clean(state, place);
    return has_ended || state->count == 1 ? ANY_VALUE : value;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->sea.rows, input->sea.cols};
    compare_number(compared, "left", state->count);
    compare_position(compared, scents_cell(state->sharks[0].place), sides);
    compare_code(compared, "direction", state->sharks[0].heading - SCENTS_UP);
    // Grids that start out equal share a name, so that a variable pairs with only one of them.
    int *numbers = compare_layer(compared, "numbers", COMPARED_GRID, sides);
    for (const Shark *shark = state->sharks; shark < state->sharks + state->count; shark++) {
        Cell cell = scents_cell(shark->place);
        numbers[cell.row * sides.col + cell.col] = shark->number;
    }
    COMPARE_GRID(compared, "numbers", COMPARED_GRID, sides, cell,
                 scent_value(state, cell, state->owner[scents_place(cell)]));
    COMPARE_GRID(compared, "times", COMPARED_GRID, sides, cell,
                 scent_value(state, cell, scents_counter(state, scents_place(cell))));
    COMPARE_GRID(compared, "times", COMPARED_GRID, sides, cell,
                 scent_value(state, cell, state->until[scents_place(cell)]));
    compared->title = MESSAGE("second", NUMBER("second", state->second));
}

DEFINE_JUDGING(scents, .seconds = 1, .megabytes = 512, .boundary = boundary,
               .boundary_count = SIZE_BOUNDARIES + LIMIT_BOUNDARIES,
               .targeted = {target_crowds, target_own_scents, target_limit, target_large_games},
               .mistakes = scents_mistakes,
               .trace = {{"step", "sharks", "row", "col"}, trace_values},
               .compared = compared_layers);

#include "tornado.h"

static void pick_size(Input *input, int most_rings, Random *random) {
    input->size = 2 * random_between(random, 1, most_rings) + 1;
}

// With one heap, a wrong entry in the table of one direction shows alone.
static void target_one_heap(Input *input, Random *random) {
    pick_size(input, 3, random);
    int place = random_between(random, 0, tornado_last_move(input));
    input->sand[place / input->size][place % input->size] =
        (int16_t)random_between(random, 100, TORNADO_MAX_AMOUNT);
}

// Here most shares round down to 0, and nearly all is the rest.
static void target_thin_sand(Input *input, Random *random) {
    pick_size(input, 4, random);
    tornado_fill(input, 100, RANGE(0, 25), random);
}

// Cells rise far above 1000. The sizes between the tiny and the largest are met only here.
static void target_deep_sand(Input *input, Random *random) {
    pick_size(input, random_chance(random, 90) ? 4 : 30, random);
    tornado_fill(input, 100, RANGE(900, TORNADO_MAX_AMOUNT), random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->spiral.position.row + 1;
    values[1] = state->spiral.position.col + 1;
    values[2] = state->lifted;
    values[3] = state->lost;
    return state->lifted > 0 ? TRACE_DUE : TRACE_OPTIONAL;
}

// Sand on a cell that the tornado has passed never moves again, so a program need not keep it.
static int sand_ahead(const Input *input, const State *state, Cell cell) {
    int down = cell.row - input->size / 2;
    int east = cell.col - input->size / 2;
    int ring = larger(larger(down, -down), larger(east, -east));
    int to_ring_end = down == -ring  ? east + ring
                      : east == ring ? 3 * ring + down
                      : down == ring ? 5 * ring - east
                                     : 7 * ring - down;
    int move = 4 * ring * (ring + 1) - to_ring_end;
    return move <= state->moves ? ANY_VALUE : TORNADO_SAND(state, cell);
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->size, input->size};
    compare_position(compared, state->spiral.position, sides);
    compare_number(compared, "lost", state->lost);
    COMPARE_GRID(compared, "sand", COMPARED_GRID, sides, cell, sand_ahead(input, state, cell));
    compared->schedules = state->lifted > 0 ? 1 << 1 : 0;
    compared->title = MESSAGE("move", NUMBER("move", state->moves));
}

DEFINE_JUDGING(tornado, .seconds = 1, .megabytes = 512, .mistakes = tornado_mistakes,
               .targeted = {target_one_heap, target_thin_sand, target_deep_sand},
               .trace = {{"step", "row", "col", "lifted", "lost"}, trace_values},
               .compared = compared_layers);

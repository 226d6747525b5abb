#include "fishing.h"

// At speed 990 each shark of the largest pool returns to its cell, so none is ever eaten.
static void boundary(Input *input, int index, Random *random) {
    input->rows = BOUNDARY_PICK(&index, 2, FISHING_SIDE);
    input->cols = BOUNDARY_PICK(&index, 2, FISHING_SIDE);
    int speed = BOUNDARY_PICK(&index, -1, FISHING_SPEED, 990);
    fishing_fill(input, speed < 0 ? 0 : 100, 0, random);
    for (int each = 0; each < input->count; each++) {
        input->sharks[each].speed = (int16_t)speed;
    }
}

static void target_fast_sharks(Input *input, Random *random) {
    input->rows = random_edgy(random, 2, 7);
    input->cols = random_edgy(random, 2, 7);
    fishing_fill(input, random_between(random, 10, 100), FISHING_SPEED, random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->total;
    values[1] = 0;
    for (int index = 0; index < state->count; index++) {
        values[1] += state->sharks[index].fate == FISHING_FREE;
    }
    // A program may leave out the last swim, which cannot change the answer.
    TraceDemand demand = state->angler < input->cols ? TRACE_DUE : TRACE_UNCHECKED;
    return fishing_next_phase(state) == FISHING_WALK ? demand : TRACE_UNCOUNTED;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->rows, input->cols};
    compare_number(compared, "total", state->total);
    int *sizes = compare_layer(compared, "sizes", COMPARED_GRID, sides);
    for (const Shark *shark = state->sharks; shark < state->sharks + state->count; shark++) {
        if (shark->fate == FISHING_FREE) {
            sizes[(shark->row - 1) * input->cols + shark->col - 1] = shark->size;
        }
    }
    // At a wall, a shark may turn at once or only when it next moves.
    int *headings = compare_layer(compared, "headings", COMPARED_CODED_GRID, sides);
    for (int index = 0; index < sides.row * sides.col; index++) {
        headings[index] = ANY_VALUE;
    }
    for (const Shark *shark = state->sharks; shark < state->sharks + state->count; shark++) {
        int place = shark->heading <= FISHING_DOWN ? shark->row : shark->col;
        if (shark->fate == FISHING_FREE && place > 1 && place < fishing_side_along(input, shark)) {
            headings[(shark->row - 1) * input->cols + shark->col - 1] = shark->heading - FISHING_UP;
        }
    }
    compared->title = MESSAGE("second", NUMBER("second", state->angler));
}

DEFINE_JUDGING(fishing, .seconds = 1, .megabytes = 512, .boundary = boundary,
               .boundary_count = 2 * 2 * 3, .targeted = {target_fast_sharks},
               .mistakes = fishing_mistakes, .trace = {{"step", "total", "sharks"}, trace_values},
               .compared = compared_layers);

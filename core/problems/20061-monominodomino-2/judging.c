#include "domino.h"

// Long enough to build up to the pale lines and then fill a line there.
static void target_high_lines(Input *input, Random *random) {
    input->count = random_between(random, 7, 14);
    domino_fill(input, 16, random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = domino_score(state);
    values[1] = domino_count(state->zones[DOMINO_GREEN].tiles);
    values[2] = domino_count(state->zones[DOMINO_BLUE].tiles);
    bool ends_block = state->phase != DOMINO_END && domino_is_settled(input, state);
    return ends_block ? TRACE_DUE : TRACE_UNCOUNTED;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    const Zone *green = &state->zones[DOMINO_GREEN];
    const Zone *blue = &state->zones[DOMINO_BLUE];
    Cell sides = {DOMINO_LINES, DOMINO_LANES};
    COMPARE_GRID(compared, "green", COMPARED_CODED_GRID, sides, cell,
                 (green->tiles & domino_tile(cell.row, cell.col)) != 0);
    // Blue is kept as it lies or transposed, which pairing tries by itself, or else rotated.
    COMPARE_GRID(compared, "blue", COMPARED_CODED_GRID, sides, cell,
                 (blue->tiles & domino_tile(cell.row, cell.col)) != 0);
    COMPARE_GRID(compared, "blue", COMPARED_CODED_GRID, sides, cell,
                 (blue->tiles & domino_tile(cell.row, DOMINO_LANES - 1 - cell.col)) != 0);
    // The points of one zone often equal the score, and must not be taken for it.
    compare_number(compared, "score", domino_score(state));
    compare_number(compared, "score", green->points);
    compare_number(compared, "score", blue->points);
    // One array may hold all three boards.
    compared->inset = (Cell){DOMINO_LANES, 0};
    compared->title = MESSAGE("block", NUMBER("block", state->placed));
}

DEFINE_JUDGING(domino, .seconds = 1, .megabytes = 512, .targeted = {target_high_lines},
               .mistakes = domino_mistakes,
               .trace = {{"step", "score", "green", "blue"}, trace_values},
               .compared = compared_layers);

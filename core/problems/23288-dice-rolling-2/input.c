#include "regions.h"

static const Binding BINDINGS[] = {{BIND("moves", moves)}, {BIND_BOARD("cell", map)}, {0}};

static EditResult edit_map(Input *input, const State *state, const Edit *edit) {
    return edit_is(edit, "length") ? edit_length(&input->moves, edit, REGIONS_MAX_MOVES)
                                   : edit_by_format(input, edit);
}

void regions_fill(Board *map, Range numbers, int repeat_percent, Random *random) {
    FOR_EACH_CELL(cell, map) {
        Cell earlier = neighbour(cell, random_chance(random, 50) ? NORTH : WEST);
        bool repeats = board_has(map, earlier) && random_chance(random, repeat_percent);
        BOARD_AT(map, cell) =
            repeats ? BOARD_AT(map, earlier) : random_between(random, numbers.min, numbers.max);
    }
}

// Numbers above 6 always turn the die one way, which keeps it circling, so most maps have none.
static void generate(Input *input, Sizing sizing, Random *random) {
    Dimension side = {REGIONS_MIN_SIDE, 3, 5, 8, BOARD_MAX_SIDE};
    input->map.rows = pick_dimension(sizing, random, side);
    input->map.cols = pick_dimension(sizing, random, side);
    input->moves = pick_dimension(sizing, random, (Dimension){1, 12, 15, 40, REGIONS_MAX_MOVES});
    Range numbers = RANGE(1, random_chance(random, 30) ? REGIONS_MAX_NUMBER : 6);
    regions_fill(&input->map, numbers, random_between(random, 25, 60), random);
}

DEFINE_PROBLEM(regions, .bindings = BINDINGS, .edit = edit_map, .generate = generate,
               .view_setup = regions_view_setup, .mark = regions_mark);

#include "regions.h"

void regions_fill(Board *map, Range numbers, int repeat_percent, Random *random) {
    FOR_EACH_CELL(cell, map) {
        Cell earlier = neighbour(cell, random_chance(random, 50) ? NORTH : WEST);
        bool repeats = board_has(map, earlier) && random_chance(random, repeat_percent);
        BOARD_AT(map, cell) = (int16_t)(repeats ? BOARD_AT(map, earlier)
                                                : random_between(random, numbers.min, numbers.max));
    }
}

// Numbers above 6 always turn the die one way, which keeps it circling, so they are the rarer.
void regions_generate(Sizing sizing, Random *random, Text *out) {
    Dimension side = {REGIONS_MIN_SIDE, 3, 5, 8, REGIONS_MAX_SIDE};
    Input input = {0};
    input.map.rows = pick_dimension(sizing, random, side);
    input.map.cols = pick_dimension(sizing, random, side);
    input.moves = pick_dimension(sizing, random, (Dimension){1, 12, 15, 40, REGIONS_MAX_MOVES});
    Range numbers = RANGE(1, random_chance(random, 30) ? REGIONS_MAX_NUMBER : 6);
    regions_fill(&input.map, numbers, random_between(random, 25, 60), random);
    regions_write(&input, out);
}

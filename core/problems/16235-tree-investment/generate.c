#include "forest.h"

// A tree older than the first food dies at once, and one of 4 seeds in the first year.
static int any_age(Random *random) {
    if (random_chance(random, 35)) {
        return FOREST_SEEDING_AGE - 1;
    }
    int oldest = random_chance(random, 75) ? FOREST_FIRST_FOOD : FOREST_MAX_AGE;
    return random_between(random, 1, oldest);
}

// Trees that fall in one cell are moved apart when the input is written.
void forest_fill(Input *input, int size, Range supplies, int count, Random *random) {
    board_reset(&input->supply, size, size, 0);
    board_scatter(&input->supply, 100, supplies, random);
    input->count = count;
    for (int index = 0; index < count; index++) {
        Cell cell = board_any_cell(&input->supply, random);
        input->trees[index] = (Tree){cell.row + 1, cell.col + 1, any_age(random)};
    }
}

// Trees compete only where food is short. The richest fields hold the most trees.
void forest_generate(Input *input, Sizing sizing, Random *random) {
    int least = sizing == SIZING_TINY && random_chance(random, 90) ? 2 : 1;
    int size = pick_dimension(sizing, random, (Dimension){least, 3, 4, 5, BOARD_MAX_SIDE});
    input->years = pick_dimension(sizing, random, (Dimension){1, 12, 8, 14, FOREST_MAX_YEARS});
    int count = random_between(random, 1, size * size);
    Range supplies = RANGE(1, random_between(random, 3, 12));
    if (sizing == SIZING_MID) {
        count = random_between(random, 4, 7);
        supplies = RANGE(2, supplies.max + 4);
    } else if (sizing != SIZING_TINY) {
        supplies = RANGE(random_edgy(random, 1, FOREST_MAX_SUPPLY), FOREST_MAX_SUPPLY);
    }
    forest_fill(input, size, supplies, count, random);
}

#include "shark.h"

Board *shark_empty_sea(Input *input, int side) {
    input->sea = (Board){.rows = side, .cols = side};
    return &input->sea;
}

void shark_place_fish(Board *sea, int count, int size, Random *random) {
    board_place(sea, count, RANGE(size, size), random);
}

void shark_place_shark(Board *sea, Random *random) {
    Cell cell = board_any_cell(sea, random);
    BOARD_AT(sea, cell) = SHARK_ITSELF;
}

static void fill_tiny(Board *sea, Random *random) {
    int largest = random_chance(random, 75) ? 3 : SHARK_LARGEST_FISH;
    board_scatter(sea, random_between(random, 10, 70), RANGE(1, largest), random);
    board_scatter(sea, random_between(random, 10, 45), RANGE(1, 1), random);
    shark_place_shark(sea, random);
}

// Enough small fish to grow on, and large ones to swim round until then.
static void fill(Board *sea, Random *random) {
    int spare = sea->rows * sea->cols / 30;
    board_scatter(sea, random_between(random, 12, 28), RANGE(4, SHARK_LARGEST_FISH), random);
    for (int size = 1; size <= 3; size++) {
        shark_place_fish(sea, random_between(random, 2, 3 + spare), size, random);
    }
    shark_place_shark(sea, random);
}

static bool grows_twice(const Input *input) {
    State state = {0};
    shark_start(input, &state);
    while (state.size < SHARK_FIRST_SIZE + 2) {
        if (!shark_step(input, &state)) {
            return false;
        }
    }
    return true;
}

// A shark that soon runs out of food shows little, so such a sea is generated again.
void shark_generate(Input *input, Sizing sizing, Random *random) {
    enum { LARGEST_TINY = 4, MOST_TRIES = 20 };
    Dimension sides = {SHARK_MIN_SIDE, LARGEST_TINY, 6, 8, BOARD_MAX_SIDE};
    int side = pick_dimension(sizing, random, sides);
    if (side <= LARGEST_TINY) {
        fill_tiny(shark_empty_sea(input, side), random);
        return;
    }
    int tries = 0;
    do {
        fill(shark_empty_sea(input, side), random);
    } while (++tries < MOST_TRIES && !grows_twice(input));
}

#include "shark.h"

// One kind of cell everywhere, with or without a small fish in the corner furthest from the shark.
static void boundary(Input *input, int index, Random *random) {
    Board *sea = shark_empty_sea(input, BOUNDARY_PICK(&index, SHARK_MIN_SIDE, BOARD_MAX_SIDE));
    int last = sea->rows - 1;
    int place = BOUNDARY_PICK(&index, 0, last);
    int filling = BOUNDARY_PICK(&index, SHARK_EMPTY, 1, SHARK_FIRST_SIZE, SHARK_LARGEST_FISH);
    board_scatter(sea, 100, RANGE(filling, filling), random);
    sea->at[last - place][last - place] = BOUNDARY_PICK(&index, filling, 1);
    sea->at[place][place] = SHARK_ITSELF;
}

// Small fish at one distance round the shark, so that it keeps having to choose.
static void target_ties(Input *input, Random *random) {
    int side = random_between(random, 4, random_chance(random, 75) ? 8 : BOARD_MAX_SIDE);
    Board *sea = shark_empty_sea(input, side);
    board_scatter(sea, random_between(random, 0, 25), RANGE(1, SHARK_LARGEST_FISH), random);
    Cell shark = board_any_cell(sea, random);
    Board distances;
    flood(sea, shark, shark_passable(SHARK_FIRST_SIZE), &distances);
    int distance = random_between(random, 2, sea->rows - 1);
    FOR_EACH_CELL(cell, sea) {
        if (BOARD_AT(&distances, cell) == distance && random_chance(random, 60)) {
            BOARD_AT(sea, cell) = 1;
        }
    }
    BOARD_AT(sea, shark) = SHARK_ITSELF;
}

// Two fish tie in neighbouring rows, the upper far to the right: a sort key such as 10 * row + col
// puts them the wrong way round. A third makes the choice show in the answer.
static void target_wide_ties(Input *input, Random *random) {
    Board *sea = shark_empty_sea(input, BOARD_MAX_SIDE);
    int reach = random_between(random, 6, 9);
    int row = random_between(random, 0, BOARD_MAX_SIDE - 2);
    int col = random_between(random, reach, BOARD_MAX_SIDE - 1 - reach);
    sea->at[row][col] = SHARK_ITSELF;
    sea->at[row][col + reach] = sea->at[row + 1][col - reach + 1] = 1;
    shark_place_fish(sea, 1, SHARK_FIRST_SIZE, random);
}

// A half turn leaves the sea the same, so two fish in the shark's row tie, one by way of the north
// and one by the south. No order of directions meets the left one first on all such seas.
static void target_symmetric_ties(Input *input, Random *random) {
    int middle = random_between(random, 2, 3);
    Board *sea = shark_empty_sea(input, 2 * middle + 1);
    for (Cell cell = {0}; cell.row < middle; cell = board_next(sea, cell)) {
        BOARD_AT(sea, cell) = sea->at[2 * middle - cell.row][2 * middle - cell.col] =
            random_chance(random, 20) ? SHARK_LARGEST_FISH : SHARK_EMPTY;
    }
    sea->at[middle][middle] = SHARK_ITSELF;
    sea->at[middle][middle - 1] = sea->at[middle][middle + 1] = SHARK_LARGEST_FISH;
    sea->at[middle][0] = sea->at[middle][2 * middle] = 1;
    shark_place_fish(sea, 1, SHARK_FIRST_SIZE, random);
}

// It takes 44 meals to reach size 10, at which a 9 left on the board would count as food.
static void target_large_sharks(Input *input, Random *random) {
    int side = random_chance(random, 75) ? random_between(random, 7, 10) : BOARD_MAX_SIDE;
    Board *sea = shark_empty_sea(input, side);
    int largest = random_edgy(random, 1, SHARK_LARGEST_FISH);
    board_scatter(sea, random_between(random, 75, 100), RANGE(1, largest), random);
    board_scatter(sea, 30, RANGE(1, 2), random);
    shark_place_shark(sea, random);
}

// Many large fish leave detours, and food that is out of reach for a while or for ever.
static void target_mazes(Input *input, Random *random) {
    int side = random_between(random, 4, random_chance(random, 70) ? 8 : BOARD_MAX_SIDE);
    Board *sea = shark_empty_sea(input, side);
    int least = random_between(random, 3, SHARK_LARGEST_FISH);
    board_scatter(sea, random_between(random, 25, 45), RANGE(least, SHARK_LARGEST_FISH), random);
    shark_place_fish(sea, random_between(random, 1, sea->rows), 1, random);
    board_place(sea, random_between(random, 0, sea->rows), RANGE(2, 3), random);
    shark_place_shark(sea, random);
}

// Just enough of each size to grow on, or one too few, so that every count matters.
static void target_exact_counts(Input *input, Random *random) {
    Board *sea = shark_empty_sea(input, random_edgy(random, 6, BOARD_MAX_SIDE));
    shark_place_shark(sea, random);
    for (int size = 1; size <= SHARK_LARGEST_FISH; size++) {
        shark_place_fish(sea, size + 1 - random_chance(random, 8), size, random);
    }
}

// Walls every other line, and returns the length of the one corridor that winds between them.
static int build_corridor(Board *sea, bool is_upright, Cell *corridor) {
    int length = 0;
    for (int line = 0; line < sea->rows; line++) {
        for (int along = 0; along < sea->cols; along++) {
            int place = line / 2 % 2 ? sea->cols - 1 - along : along;
            Cell cell = is_upright ? (Cell){place, line} : (Cell){line, place};
            if (line % 2 == 0 || along == sea->cols - 1) {
                corridor[length++] = cell;
            } else {
                BOARD_AT(sea, cell) = SHARK_LARGEST_FISH;
            }
        }
    }
    return length;
}

// The sizes alternate between the ends of a corridor, for the longest swims and largest answers.
static void target_long_swims(Input *input, Random *random) {
    int side = random_chance(random, 60) ? BOARD_MAX_SIDE : random_between(random, 7, 19);
    Board *sea = shark_empty_sea(input, side);
    Cell corridor[BOARD_MAX_SIDE * BOARD_MAX_SIDE] = {0};
    int length = build_corridor(sea, random_chance(random, 50), corridor);
    int taken[2] = {0}; // from each end
    int first_end = random_between(random, 0, 1);
    for (int size = random_edgy(random, 1, SHARK_LARGEST_FISH - 1); size > 0; size--) {
        int end = (first_end + size) % 2;
        for (int count = 0; count <= size; count++) {
            int place = end ? length - 1 - taken[end] : taken[end];
            BOARD_AT(sea, corridor[place]) = size;
            taken[end]++;
        }
    }
    int start = random_edgy(random, taken[0], length - 1 - taken[1]);
    BOARD_AT(sea, corridor[start]) = SHARK_ITSELF;
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->position.row + 1;
    values[1] = state->position.col + 1;
    values[2] = state->size;
    values[3] = state->seconds;
    bool is_meal = state->outcome == SHARK_ATE || state->outcome == SHARK_GREW;
    return is_meal ? TRACE_DUE : TRACE_UNCOUNTED;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->sea.rows, input->sea.cols};
    compare_position(compared, state->position, sides);
    compare_number(compared, "size", state->size);
    compare_number(compared, "eaten", state->eaten);
    compare_number(compared, "seconds", state->seconds);
    COMPARE_GRID(compared, "fish", COMPARED_GRID, sides, cell,
                 same_cell(cell, state->position) || same_cell(cell, input->start)
                     ? ANY_VALUE
                     : BOARD_AT(&state->sea, cell));
    Range fish = RANGE(SHARK_SMALLEST_FISH, SHARK_LARGEST_FISH);
    int meals = board_count(&input->sea, fish) - board_count(&state->sea, fish);
    compared->title = MESSAGE("meal", NUMBER("meal", meals));
}

DEFINE_JUDGING(shark, .seconds = 2, .megabytes = 512, .boundary = boundary,
               .boundary_count = 2 * 2 * 4 * 2,
               .targeted = {target_ties, target_wide_ties, target_large_sharks, target_mazes,
                            target_exact_counts, target_long_swims, target_symmetric_ties},
               .mistakes = shark_mistakes,
               .trace = {{"meals", "row", "col", "size", "seconds"}, trace_values},
               .compared = compared_layers);

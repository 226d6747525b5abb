#include "forest.h"

// Young trees on the richest and largest field, for the most years, are the heaviest run.
static void boundary(Input *input, int index, Random *random) {
    int size = BOUNDARY_PICK(&index, 1, BOARD_MAX_SIDE);
    int count = BOUNDARY_PICK(&index, 1, size * size);
    input->years = BOUNDARY_PICK(&index, 1, FOREST_MAX_YEARS);
    int supply = BOUNDARY_PICK(&index, 1, FOREST_MAX_SUPPLY);
    int age = BOUNDARY_PICK(&index, 1, FOREST_MAX_AGE);
    forest_fill(input, size, RANGE(supply, supply), count, random);
    for (int each = 0; each < count; each++) {
        input->trees[each].age = age;
    }
}

// A unit of food more or less changes the count of trees only after several generations.
static void target_generations(Input *input, Random *random) {
    int size = random_between(random, 2, 3);
    input->years = random_between(random, 6, 24);
    int most = random_between(random, 4, 20);
    forest_fill(input, size, RANGE(1, most), random_between(random, 2, size * size), random);
}

// A cell holds a tree or two for each unit of its supply.
static int64_t work(const Input *input) {
    return (int64_t)input->years * (forest_cells(input) + board_sum(&input->supply));
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    if (state->season != FOREST_WINTER) {
        return TRACE_UNCOUNTED;
    }
    values[0] = state->living;
    values[1] = 0;
    for (int index = 0; index < forest_cells(input); index++) {
        values[1] += state->plots[index].food;
    }
    // A program may stop once no tree is left.
    return state->living + state->died > 0 ? TRACE_DUE : TRACE_UNCHECKED;
}

// Programs order and group a cell's trees as they like, and may leave dead ones in their arrays. So
// only a tree of the input that is alone in its cell has an age that all of them keep alike.
static void compare_ages(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->supply.rows, input->supply.cols};
    int *ages = compare_layer(compared, "ages", COMPARED_GRID, sides);
    for (int index = 0; index < forest_cells(input); index++) {
        ages[index] = ANY_VALUE;
    }
    for (const Tree *tree = input->trees; tree < input->trees + input->count; tree++) {
        int index = forest_index(input, forest_cell_of(*tree));
        const Plot *plot = &state->plots[index];
        int age = tree->age + state->year;
        // An age of 1 could be taken for a count.
        if (plot->count == 1 && plot->groups[0].age == age && age > 1) {
            ages[index] = age;
        }
    }
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->supply.rows, input->supply.cols};
    COMPARE_GRID(compared, "food", COMPARED_GRID, sides, cell,
                 state->plots[forest_index(input, cell)].food);
    compare_ages(input, state, compared);
    compare_number(compared, "trees", state->living);
    compared->title = MESSAGE("year", NUMBER("year", state->year));
}

DEFINE_JUDGING(forest, .seconds = 0.3, .megabytes = 512, .work = work, .boundary = boundary,
               .boundary_count = 2 * 2 * 2 * 2 * 2, .targeted = {target_generations},
               .mistakes = forest_mistakes, .trace = {{"step", "trees", "food"}, trace_values},
               .compared = compared_layers);

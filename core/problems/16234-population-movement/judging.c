#include "population.h"

enum { CHEQUER_BOUNDARIES = 3 * 3 * 3 };

// Neighbours are equal, or differ by 1 or by 100. The last input is the long run.
static void boundary(Input *input, int index, Random *random) {
    enum { MOST = POPULATION_MAX_PEOPLE };
    if (index == CHEQUER_BOUNDARIES) {
        population_fill_corridor(input, BOARD_MAX_SIDE, random);
        return;
    }
    static const Range gaps[] = {{1, 1}, {1, MOST}, {MOST, MOST}};
    int side = BOUNDARY_PICK(&index, 1, 2, BOARD_MAX_SIDE);
    input->gaps = gaps[BOUNDARY_PICK(&index, 0, 1, 2)];
    population_fill_chequer(input, side, RANGE(BOUNDARY_PICK(&index, 0, MOST - 1, MOST), MOST));
}

static void target_long_runs(Input *input, Random *random) {
    population_fill_lively(input, random_between(random, 3, 8), 8, random);
}

// Further low cells start fronts that meet.
static void target_corridors(Input *input, Random *random) {
    population_fill_corridor(input, random_between(random, 3, 10), random);
    int low = input->people.at[0][0];
    board_scatter(&input->people, random_edgy(random, 0, 10), RANGE(low, low), random);
}

// Differences fall on the two ends of the range, or just outside them.
static void target_range_ends(Input *input, Random *random) {
    int side = random_between(random, 2, 5);
    int least = random_between(random, 1, 40);
    int most = least + random_between(random, 0, 40);
    const int people[] = {0, 0, least - 1, least, most, most + 1};
    input->gaps = RANGE(least, most);
    board_reset(&input->people, side, side, 0);
    FOR_EACH_CELL(cell, &input->people) {
        BOARD_AT(&input->people, cell) = people[random_between(random, 0, COUNT_OF(people) - 1)];
    }
}

// One union covers nearly everything, which makes a recursive fill go deep.
static void target_huge_unions(Input *input, Random *random) {
    int side = random_chance(random, 10) ? BOARD_MAX_SIDE : random_between(random, 4, 10);
    int gap = random_between(random, 1, POPULATION_MAX_PEOPLE / 2);
    input->gaps = RANGE(gap, gap + random_between(random, 0, 10));
    population_fill_chequer(input, side, RANGE(gap, 2 * gap));
    board_scatter(&input->people, 5, RANGE(0, POPULATION_MAX_PEOPLE), random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    if (state->phase != POPULATION_MOVED) {
        return TRACE_UNCOUNTED;
    }
    values[0] = board_sum(&state->people);
    values[1] = state->people.at[0][0];
    return TRACE_DUE;
}

// Programs number their unions in any order, so only the people are compared.
static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->people.rows, input->people.cols};
    COMPARE_GRID(compared, "people", COMPARED_GRID, sides, cell, BOARD_AT(&state->people, cell));
    compared->title = MESSAGE("day", NUMBER("day", state->days));
}

DEFINE_JUDGING(population, .seconds = 2, .megabytes = 512, .boundary = boundary,
               .boundary_count = CHEQUER_BOUNDARIES + 1,
               .targeted = {target_long_runs, target_corridors, target_range_ends,
                            target_huge_unions},
               .mistakes = population_mistakes,
               .trace = {{"days", "total", "corner"}, trace_values}, .compared = compared_layers);

#include "population.h"

// One cell is lower by 1. Each day it levels with the next, and the odd person is lost.
void population_fill_corridor(Input *input, int side, Random *random) {
    int level = random_between(random, 1, POPULATION_MAX_PEOPLE - 3);
    bool is_upright = random_chance(random, 50);
    input->gaps = RANGE(1, 1);
    board_reset(&input->people, side, side, level);
    FOR_EACH_CELL(cell, &input->people) {
        Cell own = is_upright ? (Cell){cell.col, cell.row} : cell;
        int passage = own.row / 2 % 2 ? 0 : side - 1;
        if (own.row % 2 && own.col != passage) {
            BOARD_AT(&input->people, cell) = level + 3;
        }
    }
    input->people.at[0][0]--;
}

void population_fill_chequer(Input *input, int side, Range people) {
    board_reset(&input->people, side, side, 0);
    FOR_EACH_CELL(cell, &input->people) {
        BOARD_AT(&input->people, cell) = (cell.row + cell.col) % 2 ? people.max : people.min;
    }
}

// The range of differences is a small part of the spread, so that about a third of the borders
// open.
static void fill_at_random(Input *input, int side, Random *random) {
    int spread = random_chance(random, 60) ? random_between(random, 6, 20) : POPULATION_MAX_PEOPLE;
    int lowest = random_edgy(random, 0, POPULATION_MAX_PEOPLE - spread);
    input->gaps.min = random_between(random, 1, spread / 4);
    input->gaps.max = input->gaps.min + random_between(random, 0, spread / 3);
    board_reset(&input->people, side, side, 0);
    board_scatter(&input->people, 100, RANGE(lowest, lowest + spread), random);
}

// Most random lands settle at once, so it draws again. It keeps the longest run that is not too
// long.
void population_fill_lively(Input *input, int side, int wanted_days, Random *random) {
    enum { MOST_TRIES = 12, SPARE_DAYS = 6 };
    Input drawn = {0};
    int best = -1;
    for (int tries = 0; tries < MOST_TRIES && best < wanted_days; tries++) {
        fill_at_random(&drawn, side, random);
        int days = population_count_days(&drawn);
        days = days > wanted_days + SPARE_DAYS ? 0 : days;
        if (days > best) {
            best = days;
            *input = drawn;
        }
    }
}

void population_generate(Input *input, Sizing sizing, Random *random) {
    int side = pick_dimension(sizing, random, (Dimension){1, 4, 5, 7, BOARD_MAX_SIDE});
    if (sizing == SIZING_TINY) {
        // A lone country shows no rule, so it is seldom kept.
        side = side == 1 && random_chance(random, 85) ? 3 : side;
        population_fill_lively(input, side, random_between(random, 0, 4), random);
    } else if (sizing == SIZING_MID) {
        population_fill_lively(input, side, 5, random);
    } else if (random_chance(random, 15)) {
        population_fill_corridor(input, side, random);
    } else {
        fill_at_random(input, side, random);
    }
}

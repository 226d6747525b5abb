#include "forest.h"

static void start_with_supply(const Input *input, State *state, MistakeState *mistake) {
    forest_start(input, state);
    FOR_EACH_CELL(cell, &input->supply) {
        Plot *plot = &state->plots[forest_index(input, cell)];
        plot->food = plot->food_before = BOARD_AT(&input->supply, cell);
    }
}

static void feed_oldest_first(State *state, Plot *plot) {
    for (int index = plot->count - 1; index >= 0; index--) {
        forest_feed(state, plot, &plot->groups[index]);
    }
}

static bool step_oldest_first(const Input *input, State *state, MistakeState *mistake) {
    return forest_step_with(input, state, feed_oldest_first);
}

static void feed_and_rot(State *state, Plot *plot) {
    for (AgeGroup *group = plot->groups; group < plot->groups + plot->count; group++) {
        int fed = 0;
        for (int left = group->living; left > 0; left--) {
            bool eats = plot->food >= group->age;
            plot->food += eats ? -group->age : group->age / 2;
            fed += eats;
        }
        forest_grow(state, group, fed);
    }
}

// The dead are shown in spring, and nothing is left of them for summer.
static bool step_rots_at_once(const Input *input, State *state, MistakeState *mistake) {
    for (int index = 0; state->season == FOREST_SPRING && index < forest_cells(input); index++) {
        Plot *plot = &state->plots[index];
        for (AgeGroup *group = plot->groups; group < plot->groups + plot->count; group++) {
            group->dead = 0;
        }
    }
    return forest_step_with(input, state, feed_and_rot);
}

const Mistake forest_mistakes[] = {
    {"starts_with_supply", "1 1 1/6/1 1 6", .start = start_with_supply},
    {"oldest_first", "2 2 2/4 2/1 1/1 1 4/1 2 3", .step = step_oldest_first},
    {"rots_at_once", "2 3 6/1 5/4 6/2 1 3/2 2 3/1 2 4", .step = step_rots_at_once},
    {0},
};

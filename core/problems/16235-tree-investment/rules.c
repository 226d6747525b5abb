#include "forest.h"

static void plant(Plot *plot, int age, int count) {
    AgeGroup *group = plot->groups;
    AgeGroup *end = group + plot->count;
    while (group < end && group->age < age) {
        group++;
    }
    if (group == end || group->age > age) {
        memmove(group + 1, group, (size_t)(end - group) * sizeof *group);
        *group = (AgeGroup){.age = age};
        plot->count++;
    }
    group->living += count;
}

void forest_start(const Input *input, State *state) {
    for (Plot *plot = state->plots; plot < state->plots + forest_cells(input); plot++) {
        plot->food = plot->food_before = FOREST_FIRST_FOOD;
    }
    for (const Tree *tree = input->trees; tree < input->trees + input->count; tree++) {
        plant(&state->plots[forest_index(input, forest_cell_of(*tree))], tree->age, 1);
    }
    state->living = input->count;
}

void forest_feed(State *state, Plot *plot, AgeGroup *group) {
    bool is_enough = plot->food >= group->age * group->living;
    int fed = is_enough ? group->living : plot->food / group->age;
    plot->food -= fed * group->age;
    forest_grow(state, group, fed);
}

static void feed_youngest_first(State *state, Plot *plot) {
    for (AgeGroup *group = plot->groups; group < plot->groups + plot->count; group++) {
        forest_feed(state, plot, group);
    }
}

static void rot(Plot *plot) {
    for (const AgeGroup *group = plot->groups; group < plot->groups + plot->count; group++) {
        plot->food += group->dead * ((group->age - 1) / 2);
    }
}

static void clear_dead_and_count_parents(Plot *plot) {
    int kept = 0;
    int parents = 0;
    for (const AgeGroup *group = plot->groups; group < plot->groups + plot->count; group++) {
        parents += forest_bears_seed(group) ? group->living : 0;
        plot->groups[kept] = (AgeGroup){group->age, group->living, 0};
        kept += plot->groups[kept].living > 0;
    }
    plot->count = kept;
    plot->parents = parents;
}

static void spread_seed(const Input *input, State *state) {
    // With a margin, which takes the seed that falls outside.
    int seeds[BOARD_MAX_SIDE + 2][BOARD_MAX_SIDE + 2] = {{0}};
    FOR_EACH_CELL(cell, &input->supply) {
        Plot *plot = &state->plots[forest_index(input, cell)];
        clear_dead_and_count_parents(plot);
        for (int way = 0; plot->parents > 0 && way < DIRECTION_COUNT_WITH_DIAGONALS; way++) {
            Cell next = neighbour(cell, (Direction)way);
            seeds[next.row + 1][next.col + 1] += plot->parents;
        }
    }
    FOR_EACH_CELL(cell, &input->supply) {
        int count = seeds[cell.row + 1][cell.col + 1];
        if (count > 0) {
            plant(&state->plots[forest_index(input, cell)], 1, count);
            state->born += count;
        }
    }
    state->living += state->born;
}

bool forest_step_with(const Input *input, State *state, void (*spring)(State *, Plot *)) {
    if (state->season == FOREST_WINTER && state->year == input->years) {
        return false;
    }
    state->season = (Season)(state->season % FOREST_WINTER + 1);
    if (state->season == FOREST_SPRING) {
        state->year++;
        state->died = state->born = 0;
    }
    Plot *plot = state->plots;
    FOR_EACH_CELL(cell, &input->supply) {
        plot->food_before = plot->food;
        if (state->season == FOREST_SPRING) {
            spring(state, plot);
        } else if (state->season == FOREST_SUMMER) {
            rot(plot);
        } else if (state->season == FOREST_WINTER) {
            plot->food += BOARD_AT(&input->supply, cell);
        }
        plot++;
    }
    if (state->season == FOREST_SPRING) {
        state->living -= state->died;
    } else if (state->season == FOREST_AUTUMN) {
        spread_seed(input, state);
    }
    return true;
}

bool forest_step(const Input *input, State *state) {
    return forest_step_with(input, state, feed_youngest_first);
}

void forest_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->living);
}

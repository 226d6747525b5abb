#include "population.h"

static bool step_counting_unions(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = population_step(input, state);
    if (state->phase == POPULATION_MOVED) {
        state->days += state->union_count - 1;
    }
    return stepped;
}

static bool step_with_one_average(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = population_step(input, state);
    if (state->phase == POPULATION_OPENED) {
        Union all = {.size = state->member_count};
        for (int index = 0; index < state->member_count; index++) {
            all.total += BOARD_AT(&state->people, state->members[index]);
            BOARD_AT(&state->numbers, state->members[index]) = 1;
        }
        state->unions[0] = all;
        state->union_count = 1;
    }
    return stepped;
}

// It enters the countries that no fill has visited, by their difference from where it began.
static int fill_from_start(const Input *input, const Board *people, Cell start, Board *visited,
                           Cell *members) {
    int size = 1;
    members[0] = start;
    BOARD_AT(visited, start) = true;
    for (int front = 0; front < size; front++) {
        for (Direction direction = NORTH; direction <= WEST; direction++) {
            Cell next = neighbour(members[front], direction);
            if (board_has(people, next) && !BOARD_AT(visited, next) &&
                population_opens(BOARD_AT(people, start), BOARD_AT(people, next), input->gaps)) {
                BOARD_AT(visited, next) = true;
                members[size++] = next;
            }
        }
    }
    return size;
}

static bool step_comparing_with_start(const Input *input, State *state, MistakeState *mistake) {
    if (!population_day_is_due(state)) {
        return population_step(input, state);
    }
    population_disband(state);
    Board visited = {0};
    FOR_EACH_CELL(cell, &state->people) {
        if (!BOARD_AT(&visited, cell)) {
            Cell *members = state->members + state->member_count;
            population_unite(state,
                             fill_from_start(input, &state->people, cell, &visited, members));
        }
    }
    population_announce(state);
    return true;
}

const Mistake population_mistakes[] = {
    {"counts_unions", "2 1 3/1 2/8 9", .step = step_counting_unions},
    {"one_average", "3 5 10/10 20 45/90 90 90/30 60 65", .step = step_with_one_average},
    {"compares_with_start", "2 1 3/6 3/4 1", .step = step_comparing_with_start},
    {0},
};

#include "population.h"

void population_start(const Input *input, State *state) {
    board_copy(&state->people, &input->people);
    board_reset(&state->numbers, input->people.rows, input->people.cols, 0);
    // On the first day any border may open.
    FOR_EACH_CELL(cell, &input->people) {
        state->members[state->member_count++] = cell;
    }
}

void population_disband(State *state) {
    for (int index = 0; index < state->member_count; index++) {
        BOARD_AT(&state->numbers, state->members[index]) = 0;
    }
    state->member_count = state->union_count = 0;
}

void population_unite(State *state, int size) {
    const Cell *members = state->members + state->member_count;
    if (size == 1) {
        BOARD_AT(&state->numbers, members[0]) = 0;
        return;
    }
    Union joined = {.size = size};
    for (int index = 0; index < size; index++) {
        joined.total += BOARD_AT(&state->people, members[index]);
        BOARD_AT(&state->numbers, members[index]) = state->union_count + 1;
    }
    state->unions[state->union_count++] = joined;
    state->member_count += size;
}

void population_announce(State *state) {
    state->phase = state->union_count > 0 ? POPULATION_OPENED : POPULATION_STOPPED;
}

// A border between two countries that were in no union yesterday was shut then, and still is.
static void open_borders(const Input *input, State *state) {
    Cell starts[POPULATION_MAX_CELLS];
    int count = state->member_count;
    memcpy(starts, state->members, (size_t)count * sizeof(Cell));
    population_disband(state);
    for (int index = 0; index < count; index++) {
        if (BOARD_AT(&state->numbers, starts[index]) == 0) {
            int size = group_fill(&state->people, starts[index], population_opens, input->gaps,
                                  &state->numbers, state->union_count + 1,
                                  state->members + state->member_count);
            population_unite(state, size);
        }
    }
    population_announce(state);
}

static void move_people(State *state) {
    const Cell *member = state->members;
    for (int index = 0; index < state->union_count; index++) {
        int average = population_average(state->unions[index]);
        for (int left = state->unions[index].size; left > 0; left--, member++) {
            BOARD_AT(&state->people, *member) = average;
        }
    }
    state->days++;
    state->phase = POPULATION_MOVED;
}

bool population_step(const Input *input, State *state) {
    switch (state->phase) {
    case POPULATION_STOPPED:
        return false;
    case POPULATION_OPENED:
        state->phase = POPULATION_UNITED;
        break;
    case POPULATION_UNITED:
        move_people(state);
        break;
    default:
        open_borders(input, state);
    }
    return true;
}

void population_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->days);
}

int population_count_days(const Input *input) {
    State state = {0};
    population_start(input, &state);
    while (state.days <= POPULATION_MAX_DAYS && population_step(input, &state)) {
    }
    return state.days;
}

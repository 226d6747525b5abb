#include "regions.h"

void regions_start(const Input *input, State *state) {
    state->heading = EAST;
    state->die = DIE_AS_NUMBERED;
}

bool regions_begin_move(const Input *input, State *state) {
    if (state->moves_done == input->moves) {
        return false;
    }
    state->moves_done++;
    state->bounced = !board_has(&input->map, neighbour(state->position, state->heading));
    state->rolled = state->heading = state->bounced ? reversed(state->heading) : state->heading;
    return true;
}

void regions_roll(State *state) {
    state->position = neighbour(state->position, state->rolled);
    die_roll(&state->die, state->rolled);
}

// The map never changes, so a cell's region is measured once.
int regions_measure(const Input *input, State *state) {
    int number = BOARD_AT(&input->map, state->position);
    int *size = &BOARD_AT(&state->sizes, state->position);
    if (*size == 0) {
        Board distances;
        *size = flood(&input->map, state->position, RANGE(number, number), &distances);
    }
    return *size;
}

void regions_score(const Input *input, State *state, int region_size) {
    state->region_size = region_size;
    state->score += BOARD_AT(&input->map, state->position) * region_size;
}

void regions_turn(const Input *input, State *state, int face) {
    int number = BOARD_AT(&input->map, state->position);
    if (face != number) {
        state->heading = face > number ? turned_right(state->heading) : turned_left(state->heading);
    }
}

bool regions_step(const Input *input, State *state) {
    if (!regions_begin_move(input, state)) {
        return false;
    }
    regions_roll(state);
    regions_score(input, state, regions_measure(input, state));
    regions_turn(input, state, state->die.bottom);
    return true;
}

void regions_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->score);
}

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
void regions_score(const Input *input, State *state) {
    int number = BOARD_AT(&input->map, state->position);
    int16_t *size = &BOARD_AT(&state->sizes, state->position);
    if (*size == 0) {
        Board distances;
        *size = (int16_t)flood(&input->map, state->position, RANGE(number, number), &distances);
    }
    state->region_size = *size;
    state->score += number * *size;
}

void regions_turn(const Input *input, State *state, int face) {
    int number = BOARD_AT(&input->map, state->position);
    if (face != number) {
        state->heading = face > number ? turned_right(state->heading) : turned_left(state->heading);
    }
}

static bool regions_step(const Input *input, State *state) {
    if (!regions_begin_move(input, state)) {
        return false;
    }
    regions_roll(state);
    regions_score(input, state);
    regions_turn(input, state, state->die.bottom);
    return true;
}

static void regions_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->score);
}

const Problem regions_problem = {
    .id = "23288",
    .name = "regions",
    .letters = "",
    .symbols = {{'N', "rows"}, {'M', "cols"}, {'K', "moves"}},
    .input_size = sizeof(Input),
    .state_size = sizeof(State),
    .read = regions_read,
    .start = regions_start,
    .step = regions_step,
    .answer = regions_answer,
    .narrate = regions_narrate,
    .mark = regions_mark,
    .view_setup = regions_view_setup,
    .view_state = regions_view_state,
    .generate = regions_generate,
    .edit = regions_edit,
};

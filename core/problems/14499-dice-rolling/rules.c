#include "dice.h"

void dice_start(const Input *input, State *state) {
    state->position = input->start;
    state->map = input->map;
}

bool dice_move(const Input *input, State *state, Direction direction) {
    Cell next = neighbour(state->position, direction);
    if (!inside_grid(next, input->map.rows, input->map.cols)) {
        state->outcome = DICE_IGNORED;
        return false;
    }
    state->position = next;
    return true;
}

void dice_copy_number(State *state) {
    int16_t *cell = &state->map.at[state->position.row][state->position.col];
    if (*cell == 0) {
        *cell = (int16_t)state->die.bottom;
        state->outcome = DICE_COPIED_TO_CELL;
    } else {
        state->die.bottom = *cell;
        *cell = 0;
        state->outcome = DICE_COPIED_TO_DIE;
    }
}

void dice_print_top(State *state) {
    state->printed[state->printed_count++] = (uint8_t)state->die.top;
}

static bool dice_step(const Input *input, State *state) {
    if (state->orders_done == input->order_count) {
        return false;
    }
    Direction direction = dice_order_direction(input->orders[state->orders_done++]);
    if (dice_move(input, state, direction)) {
        die_roll(&state->die, direction);
        dice_copy_number(state);
        dice_print_top(state);
    }
    return true;
}

static void dice_answer(const Input *input, const State *state, Text *out) {
    for (int index = 0; index < state->printed_count; index++) {
        TEXT_ADD_LINE(out, state->printed[index]);
    }
}

const Problem dice_problem = {
    .id = "14499",
    .name = "dice",
    .letters = "",
    .symbols = {{'N', "rows"},
                {'M', "cols"},
                {'x', "start_row"},
                {'y', "start_col"},
                {'K', "order_count"}},
    .input_size = sizeof(Input),
    .state_size = sizeof(State),
    .read = dice_read,
    .start = dice_start,
    .step = dice_step,
    .answer = dice_answer,
    .narrate = dice_narrate,
    .mark = dice_mark,
    .view_setup = dice_view_setup,
    .view_state = dice_view_state,
    .generate = dice_generate,
    .edit = dice_edit,
};

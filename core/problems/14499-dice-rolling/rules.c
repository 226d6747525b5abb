#include "dice.h"

void dice_start(const Input *input, State *state) {
    state->position = input->start;
    state->map = input->map;
}

bool dice_move(const Input *input, State *state, Direction direction) {
    Cell next = neighbour(state->position, direction);
    if (!board_has(&input->map, next)) {
        state->outcome = DICE_IGNORED;
        return false;
    }
    state->position = next;
    return true;
}

void dice_print_top(State *state) {
    state->printed[state->printed_count++] = (uint8_t)state->die.top;
}

void dice_copy_and_print(State *state) {
    int *cell = &BOARD_AT(&state->map, state->position);
    if (*cell == 0) {
        *cell = state->die.bottom;
        state->outcome = DICE_COPIED_TO_CELL;
    } else {
        state->die.bottom = *cell;
        *cell = 0;
        state->outcome = DICE_COPIED_TO_DIE;
    }
    dice_print_top(state);
}

bool dice_step(const Input *input, State *state) {
    if (state->orders_done == input->order_count) {
        return false;
    }
    Direction direction = dice_order_direction(input->orders[state->orders_done++]);
    if (dice_move(input, state, direction)) {
        die_roll(&state->die, direction);
        dice_copy_and_print(state);
    }
    return true;
}

void dice_answer(const Input *input, const State *state, Text *out) {
    for (int index = 0; index < state->printed_count; index++) {
        TEXT_ADD_LINE(out, state->printed[index]);
    }
}

#include "walker.h"

static void pick_up(State *state) {
    state->total += BOARD_AT(&state->coins, state->position);
    BOARD_AT(&state->coins, state->position) = 0;
}

void walker_start(const Input *input, State *state) {
    state->coins = input->coins;
    pick_up(state);
}

bool walker_step(const Input *input, State *state) {
    if (state->moves_done == input->move_count) {
        return false;
    }
    Cell next = neighbour(state->position, input->moves[state->moves_done++]);
    state->was_blocked = !board_has(&state->coins, next);
    if (!state->was_blocked) {
        state->position = next;
        pick_up(state);
    }
    return true;
}

void walker_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->total);
}

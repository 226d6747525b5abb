#include "snake.h"

void snake_push_head(State *state, Cell cell) {
    state->body[(state->tail_slot + state->length++) % SNAKE_BODY_SLOTS] = cell;
    state->grid[cell.row][cell.col] |= SNAKE_CELL_BODY;
}

void snake_pop_tail(State *state) {
    Cell tail = state->body[state->tail_slot];
    state->grid[tail.row][tail.col] &= (uint8_t)~SNAKE_CELL_BODY;
    state->tail_slot = (state->tail_slot + 1) % SNAKE_BODY_SLOTS;
    state->length--;
}

void snake_start(const Input *input, State *state) {
    for (int index = 0; index < input->apple_count; index++) {
        state->grid[input->apples[index].row][input->apples[index].col] = SNAKE_CELL_APPLE;
    }
    state->direction = EAST;
    snake_push_head(state, SNAKE_START);
}

// The head goes first: the tail is still in its cell when the collision is tested.
SnakeOutcome snake_advance(const Input *input, State *state) {
    Cell next = snake_cell_beside(state, state->direction);
    if (!snake_on_board(input, next)) {
        return SNAKE_HIT_WALL;
    }
    uint8_t *content = &state->grid[next.row][next.col];
    if (*content & SNAKE_CELL_BODY) {
        return same_cell(next, state->body[state->tail_slot]) ? SNAKE_HIT_TAIL : SNAKE_HIT_BODY;
    }
    snake_push_head(state, next);
    if (*content & SNAKE_CELL_APPLE) {
        *content = SNAKE_CELL_BODY;
        return SNAKE_ATE;
    }
    snake_pop_tail(state);
    return SNAKE_MOVED;
}

void snake_take_turn(const Input *input, State *state) {
    if (snake_has_crashed(state) || state->next_turn == input->turn_count ||
        input->turns[state->next_turn].second != state->second) {
        return;
    }
    state->has_turned = true;
    state->direction = snake_turned(state->direction, input->turns[state->next_turn++].side);
}

bool snake_begin_second(State *state) {
    if (snake_has_crashed(state)) {
        return false;
    }
    state->second++;
    state->has_turned = false;
    return true;
}

bool snake_step(const Input *input, State *state) {
    if (!snake_begin_second(state)) {
        return false;
    }
    state->outcome = snake_advance(input, state);
    snake_take_turn(input, state);
    return true;
}

void snake_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->second);
}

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
    snake_push_head(state, (Cell){1, 1});
}

// The head goes first: the tail is still in its cell when the collision is tested.
SnakeOutcome snake_advance(const Input *input, State *state) {
    Cell next = neighbour(snake_body_cell(state, 0), state->direction);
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
    state->turned = input->turns[state->next_turn++].letter;
    state->direction = snake_turned(state->direction, state->turned);
}

bool snake_begin_second(State *state) {
    if (snake_has_crashed(state)) {
        return false;
    }
    state->second++;
    state->turned = 0;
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

static void snake_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->second);
}

const Problem snake_problem = {
    .id = "3190",
    .name = "snake",
    .letters = "LD",
    .symbols = {{'N', "size"},
                {'K', "apple_count"},
                {'L', "turn_count"},
                {'X', "turn_second"},
                {'C', "turn_letter"},
                {'r', "apple_row"},
                {'c', "apple_col"}},
    .input_size = sizeof(Input),
    .state_size = sizeof(State),
    .read = snake_read,
    .start = snake_start,
    .step = snake_step,
    .answer = snake_answer,
    .narrate = snake_narrate,
    .mark = snake_mark,
    .view_setup = snake_view_setup,
    .view_state = snake_view_state,
    .generate = snake_generate,
    .edit = snake_edit,
};

#include "snake.h"

static uint8_t *content_at(State *state, Cell cell) {
    return &state->grid[cell.row][cell.col];
}

static void start_unmarked(const Input *input, State *state, MistakeState *mistake) {
    snake_start(input, state);
    *content_at(state, SNAKE_START) &= (uint8_t)~SNAKE_CELL_BODY;
}

// Where the head enters the cell that the tail leaves, the order of marking and clearing decides
// whether it ends up marked. Variant 1 marks last.
static bool step_from_unmarked(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = snake_step(input, state);
    if (mistake->variant == 1) {
        *content_at(state, snake_body_cell(state, 0)) |= SNAKE_CELL_BODY;
    }
    return stepped;
}

static bool step_tail_first(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = snake_step(input, state);
    if (state->outcome == SNAKE_HIT_TAIL) {
        Cell next = snake_cell_beside(state, state->direction);
        snake_pop_tail(state);
        snake_push_head(state, next);
        state->outcome = SNAKE_MOVED;
        snake_take_turn(input, state);
    }
    return stepped;
}

static bool step_leaving_apples(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = snake_step(input, state);
    if (state->outcome == SNAKE_ATE) {
        *content_at(state, snake_body_cell(state, 0)) |= SNAKE_CELL_APPLE;
    }
    return state->length == SNAKE_BODY_SLOTS - 1 ? mistake_ends(mistake, ENDING_UNKNOWN) : stepped;
}

// Puts the true tail, which was just popped, back in the queue, and frees `guessed` instead.
static void free_instead(State *state, Cell guessed) {
    Cell popped = snake_body_cell(state, state->length);
    for (int place = 0; place < state->length; place++) {
        Cell *cell = &state->body[(state->tail_slot + place) % SNAKE_BODY_SLOTS];
        if (same_cell(*cell, guessed)) {
            *content_at(state, guessed) = 0;
            *content_at(state, popped) = SNAKE_CELL_BODY;
            *cell = popped;
            state->body[(state->tail_slot + SNAKE_BODY_SLOTS - 1) % SNAKE_BODY_SLOTS] = guessed;
        }
    }
}

// The memory holds the cell that is taken for the tail, counted from the starting cell. The variant
// is the order in which its four neighbours are tried.
static bool step_guessing_tail(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = snake_step(input, state);
    if (state->outcome != SNAKE_MOVED) {
        return stepped;
    }
    Cell tail = {mistake->memory[0] + 1, mistake->memory[1] + 1};
    free_instead(state, tail);
    Direction order[] = {EAST, NORTH, WEST, SOUTH};
    order_directions(order, mistake->variant);
    for (int place = DIRECTION_COUNT - 1; place >= 0; place--) {
        Cell cell = neighbour(tail, order[place]);
        if (snake_on_board(input, cell) && (*content_at(state, cell) & SNAKE_CELL_BODY)) {
            mistake->memory[0] = cell.row - 1;
            mistake->memory[1] = cell.col - 1;
            return true;
        }
    }
    return mistake_ends(mistake, ENDING_UNKNOWN);
}

// Variant 0 looks for the next turn after a move, and variant 1 before it.
static bool step_past_turn_list(const Input *input, State *state, MistakeState *mistake) {
    bool is_past_list = state->next_turn == input->turn_count;
    if (!snake_step(input, state)) {
        return false;
    }
    bool looks = mistake->variant == 1 || !snake_has_crashed(state);
    return mistake_ends(mistake, is_past_list && looks ? ENDING_CRASHES : ENDING_ANSWERS);
}

static bool step_turning_first(const Input *input, State *state, MistakeState *mistake) {
    if (!snake_begin_second(state)) {
        return false;
    }
    snake_take_turn(input, state);
    state->outcome = snake_advance(input, state);
    return true;
}

static bool step_while_turns_last(const Input *input, State *state, MistakeState *mistake) {
    return state->next_turn < input->turn_count && snake_step(input, state);
}

static bool step_through_top_and_left(const Input *input, State *state, MistakeState *mistake) {
    if (!snake_step(input, state)) {
        return false;
    }
    if (state->outcome == SNAKE_HIT_WALL &&
        (state->direction == NORTH || state->direction == WEST)) {
        // Python comes back in at the far side, and may hit the body there in the same second.
        Cell far = snake_cell_beside(state, state->direction);
        far = (Cell){far.row ? far.row : input->size, far.col ? far.col : input->size};
        mistake->ending = *content_at(state, far) & SNAKE_CELL_BODY ? ENDING_UNKNOWN : ENDING_FAILS;
    }
    return true;
}

static void misread_into_short_table(Input *input, MistakeState *mistake) {
    if (input->turn_count > 0 && input->turns[input->turn_count - 1].second >= SNAKE_MAX_SECOND) {
        mistake->ending = ENDING_CRASHES;
    }
}

static void misread_apples_shifted(Input *input, MistakeState *mistake) {
    int kept = 0;
    for (int index = 0; index < input->apple_count; index++) {
        Cell apple = {input->apples[index].row + 1, input->apples[index].col + 1};
        if (snake_on_board(input, apple)) {
            input->apples[kept++] = apple;
        }
    }
    mistake->may_crash = kept < input->apple_count;
    input->apple_count = kept;
}

static void misread_apples_swapped(Input *input, MistakeState *mistake) {
    for (int index = 0; index < input->apple_count; index++) {
        input->apples[index] = (Cell){input->apples[index].col, input->apples[index].row};
    }
}

static void misread_turns_mirrored(Input *input, MistakeState *mistake) {
    for (int index = 0; index < input->turn_count; index++) {
        input->turns[index].side =
            input->turns[index].side == SNAKE_LEFT ? SNAKE_RIGHT : SNAKE_LEFT;
    }
}

static void answer_a_second_less(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->second - 1);
}

static int64_t count_call_depth(const Input *input, const State *state, bool mistaken) {
    return mistaken ? state->second + 1 : 1;
}

#define FULL_TWO_BY_TWO "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D"
#define ONE_TURN "2/0/1/1 D"

const Mistake snake_mistakes[] = {
    {"start_not_marked", FULL_TWO_BY_TWO, 2, .start = start_unmarked, .step = step_from_unmarked},
    {"turn_list_overrun", ONE_TURN, 2, .step = step_past_turn_list},
    {"tail_moves_first", FULL_TWO_BY_TWO, .step = step_tail_first},
    {"turn_table_10000", "2/0/1/10000 D", .misread = misread_into_short_table},
    {"tail_by_neighbour", "3/2/2 2/3 2/5/1 D/3 L/4 L/5 L/6 L", DIRECTION_ORDERS,
     .step = step_guessing_tail},
    {"apple_not_removed", "3/2/2 3/1 2/4/2 D/3 D/4 D/5 D", .step = step_leaving_apples},
    {"turn_before_move", ONE_TURN, .step = step_turning_first},
    {"apple_off_by_one", FULL_TWO_BY_TWO, .misread = misread_apples_shifted},
    {"recursion_per_second", "99/0/10/95 D/193 D/287 D/385 D/482 D/580 D/677 D/775 D/872 D/970 D",
     .resource = {count_call_depth, .safe = 900, .fatal = 9000, ENDING_OVERFLOWS}},
    {"stops_after_last_turn", ONE_TURN, .step = step_while_turns_last},
    {"apple_row_col_swapped", "3/3/2 3/2 2/1 2/3/2 D/3 D/4 D", .misread = misread_apples_swapped},
    {"fatal_second_not_counted", ONE_TURN, .answer = answer_a_second_less},
    {"left_right_swapped", ONE_TURN, .misread = misread_turns_mirrored},
    {"no_top_left_wall", "2/0/1/1 L", .step = step_through_top_and_left},
    {0},
};

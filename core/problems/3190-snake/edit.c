#include "snake.h"

// Drops `unwanted`, and any apple off the board.
static void drop_apples(Input *input, Cell unwanted) {
    int kept = 0;
    for (int index = 0; index < input->apple_count; index++) {
        Cell apple = input->apples[index];
        if (snake_on_board(input, apple) && !same_cell(apple, unwanted)) {
            input->apples[kept++] = apple;
        }
    }
    input->apple_count = kept;
}

static EditResult resize(Input *input, int size, int step) {
    if (size < 2 || size > SNAKE_MAX_SIZE) {
        return edit_refused(MESSAGE("size_limit", NUMBER("min", 2), NUMBER("max", SNAKE_MAX_SIZE)));
    }
    input->size = size;
    drop_apples(input, (Cell){0, 0});
    return edit_made(step);
}

static EditResult toggle_apple(Input *input, const State *state, Cell cell) {
    if (cell.row < 1 || cell.col < 1 || !snake_on_board(input, cell)) {
        return edit_impossible();
    }
    int count_before = input->apple_count;
    drop_apples(input, cell);
    if (input->apple_count < count_before) {
        // One that was already eaten is not on the screen, so go back to where the change shows.
        bool was_shown = state->grid[cell.row][cell.col] & SNAKE_CELL_APPLE;
        return edit_made(was_shown ? state->second : 0);
    }
    if (same_cell(cell, SNAKE_START)) {
        return edit_refused(PLAIN_MESSAGE("apple_on_start"));
    }
    if (input->apple_count >= SNAKE_MAX_APPLES) {
        return edit_refused(MESSAGE("apple_limit", NUMBER("max", SNAKE_MAX_APPLES)));
    }
    input->apples[input->apple_count++] = cell;
    State replayed = {0};
    snake_start(input, &replayed);
    while (replayed.second < state->second && snake_step(input, &replayed)) {
    }
    return edit_made(replayed.grid[cell.row][cell.col] & SNAKE_CELL_APPLE ? state->second : 0);
}

// Returns the heading that the earlier turns leave.
static Direction drop_turns_from(Input *input, int second) {
    Direction heading = EAST;
    int kept = 0;
    for (; kept < input->turn_count && input->turns[kept].second < second; kept++) {
        heading = snake_turned(heading, input->turns[kept].side);
    }
    input->turn_count = kept;
    return heading;
}

// Makes the move after the present second go `wanted`, and forgets the turns from then on.
// After a crash, it is the fatal move that is made again.
static EditResult steer(Input *input, const State *state, Direction wanted) {
    int second = state->second - snake_has_crashed(state);
    Direction heading = drop_turns_from(input, second);
    if (wanted == heading) {
        return edit_made(second + 1);
    }
    if (second == 0) {
        return (EditResult){.made = true, .step = 1, .remark = PLAIN_MESSAGE("first_move")};
    }
    if (wanted == reversed(heading)) {
        return edit_refused(PLAIN_MESSAGE("no_reversing"));
    }
    if (input->turn_count >= SNAKE_MAX_TURNS) {
        return edit_refused(MESSAGE("turn_limit", NUMBER("max", SNAKE_MAX_TURNS)));
    }
    SnakeSide side = turned_left(heading) == wanted ? SNAKE_LEFT : SNAKE_RIGHT;
    input->turns[input->turn_count++] = (SnakeTurn){second, side};
    return edit_made(second + 1);
}

EditResult snake_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "resize")) {
        return resize(input, edit->values[0], state->second);
    }
    if (edit_is(edit, "apple")) {
        return toggle_apple(input, state, (Cell){edit->values[0], edit->values[1]});
    }
    if (edit_is(edit, "steer")) {
        return steer(input, state, edit->direction);
    }
    if (edit_is(edit, "take_back") && state->second > 0) {
        drop_turns_from(input, state->second - 1);
        return edit_made(state->second - 1);
    }
    if (edit_is(edit, "clear")) {
        input->apple_count = input->turn_count = 0;
        return edit_made(0);
    }
    return edit_impossible();
}

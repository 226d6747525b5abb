#include "snake.h"

static Cell cell_reached(const State *state) {
    Cell head = snake_body_cell(state, 0);
    return snake_has_crashed(state) ? neighbour(head, state->direction) : head;
}

Message snake_narrate(const Input *input, const State *state) {
    static const char *const ids[] = {
        [SNAKE_STARTED] = "started",   [SNAKE_MOVED] = "moved",       [SNAKE_ATE] = "ate_apple",
        [SNAKE_HIT_WALL] = "hit_wall", [SNAKE_HIT_BODY] = "hit_body", [SNAKE_HIT_TAIL] = "hit_tail",
    };
    Cell cell = cell_reached(state);
    Message message =
        MESSAGE(ids[state->outcome], NUMBER("second", state->second), NUMBER("row", cell.row),
                NUMBER("col", cell.col), NUMBER("length", state->length),
                TERM("direction", direction_name(state->direction)));
    if (state->turned) {
        message.id = state->outcome == SNAKE_ATE ? "ate_and_turned" : "moved_and_turned";
        message_add(&message, (Slot)TERM("turn", state->turned == 'L' ? "left" : "right"));
    }
    return message;
}

const char *snake_mark(const State *state) {
    if (snake_has_crashed(state)) {
        return "crash";
    }
    if (state->outcome == SNAKE_ATE) {
        return "apple";
    }
    return state->turned ? "turn" : NULL;
}

void snake_view_setup(const Input *input, View *view) {
    json_int(json, "size", input->size);
    json_begin_array(json, "turns");
    for (int index = 0; index < input->turn_count; index++) {
        json_begin_object(json, NULL);
        json_int(json, "second", input->turns[index].second);
        json_string(json, "turn", input->turns[index].letter == 'L' ? "left" : "right");
        json_end_object(json);
    }
    json_end_array(json);
}

void snake_view_state(const Input *input, const State *state, View *view) {
    json_string(json, "direction", direction_name(state->direction));
    json_int(json, "turnsMade", state->next_turn);
    json_begin_array(json, "body");
    for (int place = 0; place < state->length; place++) {
        json_cell(json, NULL, snake_body_cell(state, place));
    }
    json_end_array(json);
    json_begin_array(json, "apples");
    for (int index = 0; index < input->apple_count; index++) {
        Cell apple = input->apples[index];
        if (state->grid[apple.row][apple.col] & SNAKE_CELL_APPLE) {
            json_cell(json, NULL, apple);
        }
    }
    json_end_array(json);
    if (state->outcome == SNAKE_MOVED) {
        // The slot before the tail's still holds the cell that was popped.
        json_cell(json, "left", snake_body_cell(state, state->length));
    }
    if (snake_has_crashed(state)) {
        json_cell(json, "crash", cell_reached(state));
    }
}

#include "snake.h"

static const char *const SIDES[] = {"left", "right"};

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
    if (state->has_turned) {
        message.id = state->outcome == SNAKE_ATE ? "ate_and_turned" : "moved_and_turned";
        message_add(&message, (Slot)TERM("turn", SIDES[input->turns[state->next_turn - 1].side]));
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
    return state->has_turned ? "turn" : NULL;
}

void snake_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("size", input->size));
    begin_list(view, "turns");
    for (const SnakeTurn *turn = input->turns; turn < input->turns + input->turn_count; turn++) {
        SHOW_ITEM(view, AS_NUMBER("second", turn->second), AS_WORD("turn", SIDES, turn->side));
    }
    end_list(view);
}

void snake_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_DIRECTION("direction", state->direction),
         AS_NUMBER("turnsMade", state->next_turn));
    begin_list(view, "body");
    for (int place = 0; place < state->length; place++) {
        SHOW(view, AS_STATEMENT_CELL(NULL, snake_body_cell(state, place)));
    }
    end_list(view);
    begin_list(view, "apples");
    for (int index = 0; index < input->apple_count; index++) {
        Cell apple = input->apples[index];
        if (state->grid[apple.row][apple.col] & SNAKE_CELL_APPLE) {
            SHOW(view, AS_STATEMENT_CELL(NULL, apple));
        }
    }
    end_list(view);
    if (state->outcome == SNAKE_MOVED) {
        // The slot before the tail's still holds the cell that was popped.
        SHOW(view, AS_STATEMENT_CELL("left", snake_body_cell(state, state->length)));
    }
    if (snake_has_crashed(state)) {
        SHOW(view, AS_STATEMENT_CELL("crash", cell_reached(state)));
    }
}

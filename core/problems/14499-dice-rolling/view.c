#include "dice.h"

static const char *order_name(const Input *input, int index) {
    return direction_name(dice_order_direction(input->orders[index]));
}

Message dice_narrate(const Input *input, const State *state) {
    static const char *const ids[] = {
        [DICE_STARTED] = "started",
        [DICE_IGNORED] = "ignored",
        [DICE_COPIED_TO_CELL] = "copied_to_cell",
        [DICE_COPIED_TO_DIE] = "copied_to_die",
    };
    Message message = MESSAGE(ids[state->outcome], NUMBER("row", state->position.row),
                              NUMBER("col", state->position.col), NUMBER("top", state->die.top),
                              NUMBER("bottom", state->die.bottom));
    if (state->orders_done > 0) {
        message_add(&message, (Slot)TERM("direction", order_name(input, state->orders_done - 1)));
    }
    return message;
}

const char *dice_mark(const State *state) {
    return state->outcome == DICE_IGNORED ? "ignored" : NULL;
}

void dice_view_setup(const Input *input, View *view) {
    json_int(json, "rows", input->map.rows);
    json_int(json, "cols", input->map.cols);
    json_begin_object(json, "codes");
    for (int order = 1; order <= DIRECTION_COUNT; order++) {
        json_int(json, direction_name(dice_order_direction(order)), order);
    }
    json_end_object(json);
    json_begin_array(json, "orders");
    for (int index = 0; index < input->order_count; index++) {
        json_string(json, NULL, order_name(input, index));
    }
    json_end_array(json);
}

void dice_view_state(const Input *input, const State *state, View *view) {
    json_cell(json, "position", state->position);
    die_to_json(&state->die, json, "die");
    board_to_json(&state->map, json, "map");
    json_int(json, "printed", state->printed_count);
}

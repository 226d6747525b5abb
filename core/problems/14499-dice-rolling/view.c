#include "problems/dice/dice.h"

static const char *order_name(const DiceInput *input, int index) {
    return direction_name(dice_order_direction(input->orders[index]));
}

Message dice_narrate(const void *input_memory, const void *state_memory) {
    static const char *const ids[] = {
        [DICE_STARTED] = "started",
        [DICE_IGNORED] = "ignored",
        [DICE_COPIED_TO_CELL] = "copied_to_cell",
        [DICE_COPIED_TO_DIE] = "copied_to_die",
    };
    const DiceState *state = state_memory;
    Message message = MESSAGE(ids[state->outcome], NUMBER("row", state->position.row),
                              NUMBER("col", state->position.col), NUMBER("top", state->die.top),
                              NUMBER("bottom", state->die.bottom));
    if (state->orders_done > 0) {
        message_add(&message,
                    (Slot)TERM("direction", order_name(input_memory, state->orders_done - 1)));
    }
    return message;
}

const char *dice_mark(const void *state_memory) {
    const DiceState *state = state_memory;
    return state->outcome == DICE_IGNORED ? "ignored" : NULL;
}

void dice_view_setup(const void *input_memory, Json *json) {
    const DiceInput *input = input_memory;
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

void dice_view_state(const void *input_memory, const void *state_memory, Json *json) {
    (void)input_memory;
    const DiceState *state = state_memory;
    json_cell(json, "position", state->position);
    die_to_json(&state->die, json, "die");
    board_to_json(&state->map, json, "map");
    json_int(json, "printed", state->printed_count);
}

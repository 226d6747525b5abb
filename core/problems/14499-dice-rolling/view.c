#include "dice.h"

Message dice_narrate(const Input *input, const State *state) {
    static const char *const ids[] = {"started", "ignored", "copied_to_cell", "copied_to_die"};
    Message message = MESSAGE(ids[state->outcome], NUMBER("row", state->position.row),
                              NUMBER("col", state->position.col), NUMBER("top", state->die.top),
                              NUMBER("bottom", state->die.bottom));
    if (state->orders_done > 0) {
        Direction direction = dice_order_direction(input->orders[state->orders_done - 1]);
        message_add(&message, (Slot)TERM("direction", direction_name(direction)));
    }
    return message;
}

const char *dice_mark(const State *state) {
    return state->outcome == DICE_IGNORED ? "ignored" : NULL;
}

void dice_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("rows", input->map.rows), AS_NUMBER("cols", input->map.cols));
    begin_record(view, "codes");
    for (int order = 1; order <= DIRECTION_COUNT; order++) {
        SHOW(view, AS_NUMBER(direction_name(dice_order_direction(order)), order));
    }
    end_record(view);
    begin_list(view, "orders");
    for (int index = 0; index < input->order_count; index++) {
        SHOW(view, AS_DIRECTION(NULL, dice_order_direction(input->orders[index])));
    }
    end_list(view);
}

void dice_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_CELL("position", state->position));
    show_die(view, "die", &state->die);
    SHOW(view, AS_BOARD("map", &state->map), AS_NUMBER("printed", state->printed_count));
}

#include "dice.h"

// The start stays on the map, and its cell holds 0.
static EditResult edit_map(Input *input, const Edit *edit) {
    Board *map = &input->map;
    Cell cell = board_edited_cell(&DICE_FORMAT, edit);
    bool moves_start = edit_is(edit, "start") && board_has(map, cell);
    int at_start = BOARD_AT(map, input->start);
    EditResult result = moves_start ? edit_made(0) : board_edit(map, &DICE_FORMAT, edit);
    if (BOARD_AT(map, input->start) != at_start && BOARD_AT(map, input->start) != 0) {
        return edit_refused(PLAIN_MESSAGE("start_holds_zero"));
    }
    Cell start = moves_start ? cell : input->start;
    input->start = (Cell){smaller(start.row, map->rows - 1), smaller(start.col, map->cols - 1)};
    BOARD_AT(map, input->start) = 0;
    input->order_count = edit_is(edit, "clear") ? 0 : input->order_count;
    return result;
}

// Records the order after the present step, and forgets those that came after it.
static EditResult roll(Input *input, int orders_done, Direction direction) {
    if (orders_done >= DICE_MAX_ORDERS) {
        return edit_refused(MESSAGE("order_limit", NUMBER("max", DICE_MAX_ORDERS)));
    }
    uint8_t order = 1;
    while (dice_order_direction(order) != direction) {
        order++;
    }
    input->orders[orders_done] = order;
    input->order_count = orders_done + 1;
    return edit_made(input->order_count);
}

EditResult dice_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    EditResult result;
    if (edit_is(edit, "steer")) {
        result = roll(input, state->orders_done, edit->direction);
    } else if (edit_is(edit, "take_back") && state->orders_done > 0) {
        input->order_count = state->orders_done - 1;
        result = edit_made(input->order_count);
    } else {
        result = edit_map(input, edit);
    }
    if (result.made) {
        dice_write(input, out);
    }
    return result;
}

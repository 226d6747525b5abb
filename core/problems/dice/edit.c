// The map changes as the die rolls, so an edit to it is shown at step 0, where it is as written.
#include "problems/dice/dice.h"

static EditResult move_start(DiceInput *input, Cell cell) {
    input->start = cell;
    input->map.at[cell.row][cell.col] = 0;
    return edit_made(0);
}

static EditResult resize(DiceInput *input, int rows, int cols) {
    if (rows < 1 || rows > DICE_MAX_SIDE || cols < 1 || cols > DICE_MAX_SIDE) {
        return edit_refused(MESSAGE("size_limit", NUMBER("min", 1), NUMBER("max", DICE_MAX_SIDE)));
    }
    input->rows = rows;
    input->cols = cols;
    Cell start = input->start;
    return move_start(input, (Cell){start.row < rows ? start.row : rows - 1,
                                    start.col < cols ? start.col : cols - 1});
}

static EditResult set_cell(DiceInput *input, Cell cell, int number) {
    if (number < 0 || number > DICE_MAX_NUMBER) {
        return edit_impossible();
    }
    if (number != 0 && same_cell(cell, input->start)) {
        return edit_refused(PLAIN_MESSAGE("start_holds_zero"));
    }
    input->map.at[cell.row][cell.col] = (uint8_t)number;
    return edit_made(0);
}

static EditResult edit_cell(DiceInput *input, const Edit *edit) {
    Cell cell = {edit->values[0], edit->values[1]};
    if (!inside_grid(cell, input->rows, input->cols)) {
        return edit_impossible();
    }
    if (edit_is(edit, "start")) {
        return move_start(input, cell);
    }
    if (edit_is(edit, "count_up")) {
        int number = input->map.at[cell.row][cell.col];
        return set_cell(input, cell, number < DICE_MAX_NUMBER ? number + 1 : 0);
    }
    return edit_is(edit, "set") ? set_cell(input, cell, edit->values[2]) : edit_impossible();
}

// Records the order after the present step, and forgets those that came after it.
static EditResult roll(DiceInput *input, int orders_done, Direction direction) {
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

EditResult dice_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out) {
    DiceInput *input = input_memory;
    const DiceState *state = state_memory;
    EditResult result;
    if (edit_is(edit, "resize")) {
        result = resize(input, edit->values[0], edit->values[1]);
    } else if (edit_is(edit, "steer")) {
        result = roll(input, state->orders_done, edit->direction);
    } else if (edit_is(edit, "clear")) {
        *input = (DiceInput){.rows = input->rows, .cols = input->cols, .start = input->start};
        result = edit_made(0);
    } else {
        result = edit_cell(input, edit);
    }
    if (result.made) {
        dice_write(input, out);
    }
    return result;
}

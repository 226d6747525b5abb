#include "problems/dice/dice.h"

static void read_map(Reader *reader, DiceInput *input) {
    read_list(reader, LIST("rows", input->rows, input->cols));
    for (int row = 0; read_has_item(reader, row); row++) {
        read_line(reader, "row", row, input->cols);
        for (int col = 0; col < input->cols; col++) {
            int number = read_loose_int(reader, "cell", RANGE(0, DICE_MAX_NUMBER),
                                        RANGE(0, DICE_HELD_NUMBER));
            input->map.at[row][col] = (uint8_t)number;
            if (number != 0 && same_cell((Cell){row, col}, input->start)) {
                read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("start_not_zero"));
            }
        }
    }
}

void dice_read(Reader *reader, void *input_memory) {
    DiceInput *input = input_memory;
    Range side = RANGE(1, DICE_MAX_SIDE);
    read_line(reader, "header", 0, 5);
    input->rows = read_size(reader, "rows", side, side);
    input->cols = read_size(reader, "cols", side, side);
    input->start.row = read_int(reader, "start_row", RANGE(0, input->rows - 1));
    input->start.col = read_int(reader, "start_col", RANGE(0, input->cols - 1));
    if (!read_line_ok(reader)) {
        input->start = (Cell){-1, -1};
    }
    input->order_count =
        read_size(reader, "order_count", RANGE(1, DICE_MAX_ORDERS), RANGE(0, DICE_HELD_ORDERS));

    read_map(reader, input);

    read_last_run(reader, "orders", LIST("orders", input->order_count, 1));
    for (int index = 0; index < input->order_count; index++) {
        input->orders[index] = (uint8_t)read_int(reader, "order", RANGE(1, 4));
    }
}

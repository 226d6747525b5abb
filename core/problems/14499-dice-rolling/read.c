#include "dice.h"

const BoardFormat DICE_FORMAT = {
    .side = {1, DICE_MAX_SIDE}, .cells = {0, DICE_MAX_NUMBER}, .held_cells = {0, DICE_HELD_NUMBER}};

// The map comes first in the input, so the two share an address.
static void check_cell(Reader *reader, const Board *map, Cell cell) {
    if (BOARD_AT(map, cell) != 0 && same_cell(cell, ((const Input *)map)->start)) {
        read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("start_not_zero"));
    }
}

void dice_read(Reader *reader, Input *input) {

    read_line(reader, "header", 0, 5);
    read_board_size(reader, &input->map, &DICE_FORMAT);
    input->start.row = read_int(reader, "start_row", RANGE(0, input->map.rows - 1));
    input->start.col = read_int(reader, "start_col", RANGE(0, input->map.cols - 1));
    if (!read_line_ok(reader)) {
        input->start = (Cell){-1, -1};
    }
    input->order_count =
        read_size(reader, "order_count", RANGE(1, DICE_MAX_ORDERS), RANGE(0, DICE_HELD_ORDERS));

    read_board(reader, &input->map, &DICE_FORMAT, check_cell);

    read_last_run(reader, "orders", LIST("orders", input->order_count, 1));
    for (int index = 0; index < input->order_count; index++) {
        input->orders[index] = (uint8_t)read_int(reader, "order", RANGE(1, 4));
    }
}

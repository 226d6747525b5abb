#include "dice.h"

void dice_write(const Input *input, Text *out) {
    TEXT_ADD_LINE(out, input->map.rows, input->map.cols, input->start.row, input->start.col,
                  input->order_count);
    board_write(&input->map, out);
    for (int index = 0; index < input->order_count; index++) {
        text_add_int(out, input->orders[index]);
        text_add_char(out, index + 1 < input->order_count ? ' ' : '\n');
    }
}

#include "problems/dice/dice.h"

static void write_row(const uint8_t *numbers, int count, Text *out) {
    for (int index = 0; index < count; index++) {
        text_add_int(out, numbers[index]);
        text_add_char(out, index + 1 < count ? ' ' : '\n');
    }
}

void dice_write(const DiceInput *input, Text *out) {
    TEXT_ADD_LINE(out, input->rows, input->cols, input->start.row, input->start.col,
                  input->order_count);
    for (int row = 0; row < input->rows; row++) {
        write_row(input->map.at[row], input->cols, out);
    }
    write_row(input->orders, input->order_count, out);
}

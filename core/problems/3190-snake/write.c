#include "snake.h"

void snake_write(const Input *input, Text *out) {
    TEXT_ADD_LINE(out, input->size);
    TEXT_ADD_LINE(out, input->apple_count);
    for (int index = 0; index < input->apple_count; index++) {
        TEXT_ADD_LINE(out, input->apples[index].row, input->apples[index].col);
    }
    TEXT_ADD_LINE(out, input->turn_count);
    for (int index = 0; index < input->turn_count; index++) {
        text_add_int(out, input->turns[index].second);
        text_add(out, input->turns[index].letter == 'L' ? " L\n" : " D\n");
    }
}

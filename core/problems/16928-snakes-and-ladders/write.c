#include "ladders.h"

static bool is_ladder(const Input *input, int index) {
    return input->jump_to[input->starts[index]] > input->starts[index];
}

int ladders_count(const Input *input, bool ladders) {
    int count = 0;
    for (int index = 0; index < input->jump_count; index++) {
        count += is_ladder(input, index) == ladders;
    }
    return count;
}

static void write_jumps(const Input *input, bool ladders, Text *out) {
    for (int index = 0; index < input->jump_count; index++) {
        if (is_ladder(input, index) == ladders) {
            TEXT_ADD_LINE(out, input->starts[index], input->jump_to[input->starts[index]]);
        }
    }
}

void ladders_write(const Input *input, Text *out) {
    TEXT_ADD_LINE(out, ladders_count(input, true), ladders_count(input, false));
    write_jumps(input, true, out);
    write_jumps(input, false, out);
}

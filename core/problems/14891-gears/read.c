#include "gears.h"

static GearCommand read_command(Reader *reader, int item) {
    read_line(reader, "command", item, 2);
    GearCommand command = {.gear = read_int(reader, "gear", RANGE(1, GEAR_COUNT)) - 1};
    command.turn = read_int(reader, "turn", RANGE(ANTICLOCKWISE, CLOCKWISE));
    if (read_line_ok(reader) && command.turn == 0) {
        read_reject(reader, read_value_span(reader), MESSAGE("no_turn", NUMBER("item", item)));
    }
    return command;
}

void gears_read(Reader *reader, Input *input) {
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        read_packed_line(reader, "gear", gear + 1, GEAR_TEETH);
        for (int place = 0; place < GEAR_TEETH; place++) {
            input->poles[gear][place] = read_letter(reader, "pole", "01", "not_a_pole") == '1';
        }
    }
    read_line(reader, "command_count", 0, 1);
    input->command_count = read_size(reader, "command_count", RANGE(1, GEARS_MAX_COMMANDS),
                                     RANGE(0, GEARS_MAX_COMMANDS));
    read_list(reader, LIST("commands", input->command_count, 2));
    for (int index = 0; read_has_item(reader, index); index++) {
        input->commands[index] = read_command(reader, index + 1);
    }
}

void gears_write(const Input *input, Text *out) {
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        for (int place = 0; place < GEAR_TEETH; place++) {
            text_add_int(out, input->poles[gear][place]);
        }
        text_add_char(out, '\n');
    }
    TEXT_ADD_LINE(out, input->command_count);
    for (int index = 0; index < input->command_count; index++) {
        TEXT_ADD_LINE(out, input->commands[index].gear + 1, input->commands[index].turn);
    }
}

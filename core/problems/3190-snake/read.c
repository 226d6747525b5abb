#include "snake.h"

enum { HELD_SECOND = 1000000000 };

static void read_apples(Reader *reader, Input *input) {
    read_line(reader, "apple_count", 0, 1);
    int count =
        read_size(reader, "apple_count", RANGE(0, SNAKE_MAX_APPLES), RANGE(0, SNAKE_HELD_ITEMS));

    bool taken[SNAKE_MAX_SIZE + 1][SNAKE_MAX_SIZE + 1] = {{false}};
    read_list(reader, LIST("apples", count, 2));
    for (int index = 0; read_has_item(reader, index); index++) {
        read_line(reader, "apple", index + 1, 2);
        int row = read_int(reader, "apple_row", RANGE(1, input->size));
        int col = read_int(reader, "apple_col", RANGE(1, input->size));
        if (!read_line_ok(reader)) {
            continue;
        }
        if (taken[row][col]) {
            read_warn(reader, read_line_span(reader),
                      MESSAGE("apple_repeated", NUMBER("row", row), NUMBER("col", col)));
            continue;
        }
        if (row == 1 && col == 1) {
            read_warn(reader, read_line_span(reader), PLAIN_MESSAGE("apple_on_start"));
        }
        taken[row][col] = true;
        input->apples[input->apple_count++] = (Cell){row, col};
    }
}

// Each turn names its second, so a list out of order still means one thing. Two turns in one
// second do not: solutions make both, the first, the last, or stop turning for good.
static void insert_turn(Reader *reader, Input *input, SnakeTurn turn) {
    int place = input->turn_count;
    while (place > 0 && input->turns[place - 1].second > turn.second) {
        place--;
    }
    if (place > 0 && input->turns[place - 1].second == turn.second) {
        read_reject(reader, read_line_span(reader),
                    MESSAGE("turn_repeated", NUMBER("second", turn.second)));
        return;
    }
    if (place < input->turn_count) {
        read_warn(reader, read_line_span(reader),
                  MESSAGE("turn_out_of_order", NUMBER("second", turn.second),
                          NUMBER("previous", input->turns[input->turn_count - 1].second)));
    }
    for (int slot = input->turn_count++; slot > place; slot--) {
        input->turns[slot] = input->turns[slot - 1];
    }
    input->turns[place] = turn;
}

static void read_turns(Reader *reader, Input *input) {
    read_line(reader, "turn_count", 0, 1);
    int count =
        read_size(reader, "turn_count", RANGE(1, SNAKE_MAX_TURNS), RANGE(0, SNAKE_HELD_ITEMS));

    read_list(reader, LIST("turns", count, 2));
    for (int index = 0; read_has_item(reader, index); index++) {
        read_line(reader, "turn", index + 1, 2);
        int second = read_loose_int(reader, "turn_second", RANGE(1, SNAKE_MAX_SECOND),
                                    RANGE(0, HELD_SECOND));
        char letter = read_letter(reader, "turn_letter", "LD", "turn_letter");
        // Turns are made as a second ends, so one dated 0 never fires.
        if (read_line_ok(reader) && second > 0) {
            insert_turn(reader, input, (SnakeTurn){second, letter});
        }
    }
}

void snake_read(Reader *reader, Input *input) {
    read_line(reader, "size", 0, 1);
    input->size = read_size(reader, "size", RANGE(2, SNAKE_MAX_SIZE), RANGE(1, SNAKE_MAX_SIZE));
    read_apples(reader, input);
    read_turns(reader, input);
}

#include "snake.h"

static const Binding BINDINGS[] = {
    {BIND("size", size)},
    {BIND("apple_count", apple_count)},
    {BIND_ITEMS("apple_row", apples, row)},
    {BIND_ITEMS("apple_col", apples, col)},
    {BIND("turn_count", turn_count)},
    {BIND_ITEMS("turn_second", turns, second)},
    {BIND_ITEMS("turn_letter", turns, side), .fault = "turn_letter"},
    {0},
};

static bool is_repeated_apple(const Input *input, int index) {
    bool is_repeated = false;
    for (int earlier = 0; earlier < index; earlier++) {
        is_repeated |= same_cell(input->apples[earlier], input->apples[index]);
    }
    return is_repeated;
}

static void check_apple(Reader *reader, const Input *input, int index) {
    Cell apple = input->apples[index];
    if (is_repeated_apple(input, index)) {
        read_warn(reader, read_line_span(reader),
                  MESSAGE("apple_repeated", NUMBER("row", apple.row), NUMBER("col", apple.col)));
    } else if (same_cell(apple, SNAKE_START)) {
        read_warn(reader, read_line_span(reader), PLAIN_MESSAGE("apple_on_start"));
    }
}

// Each turn names its second, so a list out of order still means one thing. Two turns in one
// second do not: solutions make both, the first, the last, or stop turning for good.
static void check_turn(Reader *reader, const Input *input, int index) {
    int second = input->turns[index].second;
    int latest = 0;
    for (int earlier = 0; second > 0 && earlier < index; earlier++) {
        if (input->turns[earlier].second == second) {
            read_reject(reader, read_line_span(reader),
                        MESSAGE("turn_repeated", NUMBER("second", second)));
            return;
        }
        latest = larger(latest, input->turns[earlier].second);
    }
    if (latest > second) {
        read_warn(
            reader, read_line_span(reader),
            MESSAGE("turn_out_of_order", NUMBER("second", second), NUMBER("previous", latest)));
    }
}

static void check_item(Reader *reader, Input *input, Slice name, int index) {
    (slice_equals(name, "apple") ? check_apple : check_turn)(reader, input, index);
}

// Drops repeated apples and sorts the turns. Turns are made as a second ends, so one at second 0
// is never made, and is dropped too.
static void normalize(Reader *reader, Input *input) {
    int kept = 0;
    for (int index = 0; index < input->apple_count; index++) {
        input->apples[kept] = input->apples[index];
        kept += !is_repeated_apple(input, kept);
    }
    input->apple_count = kept;
    kept = 0;
    for (int index = 0; index < input->turn_count; index++) {
        SnakeTurn turn = input->turns[index];
        if (turn.second > 0) {
            int place = kept++;
            for (; place > 0 && input->turns[place - 1].second > turn.second; place--) {
                input->turns[place] = input->turns[place - 1];
            }
            input->turns[place] = turn;
        }
    }
    input->turn_count = kept;
}

DEFINE_PROBLEM(snake, .bindings = BINDINGS, .checks = {.item = check_item, .input = normalize},
               .edit = snake_edit, .generate = snake_generate, .view_setup = snake_view_setup,
               .mark = snake_mark);

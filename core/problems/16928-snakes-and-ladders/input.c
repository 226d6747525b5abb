#include "ladders.h"

#include <string.h>

static const Binding BINDINGS[] = {
    {BIND("ladder_count", ladders.count)},
    {BIND_ITEMS("ladder_foot", ladders.at, from)},
    {BIND_ITEMS("ladder_top", ladders.at, to)},
    {BIND("snake_count", snakes.count)},
    {BIND_ITEMS("snake_head", snakes.at, from)},
    {BIND_ITEMS("snake_tail", snakes.at, to)},
    {0},
};

void ladders_apply_jumps(Input *input) {
    *input = (Input){.jumps = input->jumps};
    for (int index = 0; index < input->jumps.count; index++) {
        Jump jump = input->jumps.at[index];
        jumps_add(jump.from < jump.to ? &input->ladders : &input->snakes, jump);
        input->jump_to[jump.from] = (uint8_t)jump.to;
    }
}

static bool ends_a_jump(const Input *input, int cell) {
    return memchr(input->jump_to, cell, sizeof input->jump_to) != NULL;
}

// The statement does not say whether two jumps may end on one cell; in a valid input none do.
static void add_jump(Reader *reader, Input *input, Jump jump) {
    Span span = read_line_span(reader);
    int earlier = input->jump_to[jump.from];
    if (earlier == jump.to) {
        read_warn(reader, span,
                  MESSAGE("jump_repeated", NUMBER("from", jump.from), NUMBER("to", jump.to)));
        return;
    }
    if (earlier) {
        read_reject(reader, span,
                    MESSAGE("jump_start_shared", NUMBER("cell", jump.from),
                            NUMBER("first", earlier), NUMBER("second", jump.to)));
        return;
    }
    if (ends_a_jump(input, jump.to)) {
        read_warn(reader, span, MESSAGE("jump_end_shared", NUMBER("cell", jump.to)));
    }
    if (ends_a_jump(input, jump.from)) {
        read_warn(reader, span, MESSAGE("jumps_chained", NUMBER("cell", jump.from)));
    }
    if (input->jump_to[jump.to]) {
        read_warn(reader, span, MESSAGE("jumps_chained", NUMBER("cell", jump.to)));
    }
    jumps_add(&input->jumps, jump);
    input->jump_to[jump.from] = (uint8_t)jump.to;
}

static void check_jump(Reader *reader, Input *input, Slice name, int index) {
    bool is_ladder = slice_equals(name, "ladder");
    Jump jump = is_ladder ? input->ladders.at[index] : input->snakes.at[index];
    if (is_ladder ? jump.from >= jump.to : jump.from <= jump.to) {
        read_warn(reader, read_line_span(reader),
                  MESSAGE(is_ladder ? "ladder_not_upwards" : "snake_not_downwards",
                          NUMBER("from", jump.from), NUMBER("to", jump.to)));
    }
    add_jump(reader, input, jump);
}

static void check_goal(Reader *reader, Input *input) {
    if (ladders_fewest_rolls(input) < 0) {
        read_warn(reader, read_header_span(reader), PLAIN_MESSAGE("goal_unreachable"));
    }
}

DEFINE_PROBLEM(ladders, .bindings = BINDINGS, .checks = {.item = check_jump, .input = check_goal},
               .edit = ladders_edit, .generate = ladders_generate, .view_setup = ladders_view_setup,
               .mark = ladders_mark);

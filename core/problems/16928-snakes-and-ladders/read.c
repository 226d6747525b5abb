#include "ladders.h"

typedef struct {
    int from;
    int to;
} Jump;

static void check_direction(Reader *reader, Jump jump, bool is_ladder) {
    if (is_ladder ? jump.from >= jump.to : jump.from <= jump.to) {
        read_warn(reader, read_line_span(reader),
                  MESSAGE(is_ladder ? "ladder_not_upwards" : "snake_not_downwards",
                          NUMBER("from", jump.from), NUMBER("to", jump.to)));
    }
}

// The statement is silent on whether far ends may be shared; valid inputs share none.
static void add_jump(Reader *reader, Input *input, bool *is_end, Jump jump) {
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
    if (is_end[jump.to]) {
        read_warn(reader, span, MESSAGE("jump_end_shared", NUMBER("cell", jump.to)));
    }
    if (is_end[jump.from]) {
        read_warn(reader, span, MESSAGE("jumps_chained", NUMBER("cell", jump.from)));
    }
    if (input->jump_to[jump.to]) {
        read_warn(reader, span, MESSAGE("jumps_chained", NUMBER("cell", jump.to)));
    }
    ladders_add_jump(input, jump.from, jump.to);
    is_end[jump.to] = true;
}

void ladders_read(Reader *reader, Input *input) {
    Range stated_count = RANGE(1, LADDERS_MAX_EACH);
    Range held_count = RANGE(0, LADDERS_HELD_EACH);
    read_line(reader, "counts", 0, 2);
    int ladder_count = read_size(reader, "ladder_count", stated_count, held_count);
    int snake_count = read_size(reader, "snake_count", stated_count, held_count);
    Span counts_span = read_line_span(reader);

    Range inner = RANGE(LADDERS_START + 1, LADDERS_GOAL - 1);
    Range board = RANGE(LADDERS_START, LADDERS_GOAL);
    bool is_end[LADDERS_GOAL + 1] = {false};
    // One list, because nothing in the text says where the ladders stop and the snakes begin.
    read_list(reader, LIST("jumps", ladder_count + snake_count, 2));
    for (int index = 0; read_has_item(reader, index); index++) {
        bool is_ladder = index < ladder_count;
        read_line(reader, is_ladder ? "ladder" : "snake",
                  index + 1 - (is_ladder ? 0 : ladder_count), 2);
        Jump jump;
        jump.from = read_loose_int(reader, is_ladder ? "ladder_foot" : "snake_head", inner, board);
        jump.to = read_loose_int(reader, is_ladder ? "ladder_top" : "snake_tail", inner, board);
        if (read_line_ok(reader)) {
            check_direction(reader, jump, is_ladder);
            add_jump(reader, input, is_end, jump);
        }
    }
    if (read_all_ok(reader) && ladders_fewest_rolls(input) < 0) {
        read_warn(reader, counts_span, PLAIN_MESSAGE("goal_unreachable"));
    }
}

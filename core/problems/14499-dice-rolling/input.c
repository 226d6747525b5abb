#include "dice.h"

static const Binding BINDINGS[] = {
    {BIND("start_row", start.row)},     {BIND("start_col", start.col)},
    {BIND("order_count", order_count)}, {BIND_BOARD("cell", map)},
    {BIND_ARRAY("order", orders)},      {0},
};

static void check_cell(Reader *reader, const Input *input, Cell cell) {
    if (BOARD_AT(&input->map, cell) != 0 && same_cell(cell, input->start)) {
        read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("start_not_zero"));
    }
}

// The start stays on the map, and its cell holds 0.
static EditResult edit_map(Input *input, const Edit *edit) {
    Board *map = &input->map;
    bool moves_start = edit_is(edit, "start") && board_has(map, edit->cell);
    int at_start = BOARD_AT(map, input->start);
    EditResult result = moves_start ? edit_made(0) : edit_by_format(input, edit);
    if (BOARD_AT(map, input->start) != at_start && BOARD_AT(map, input->start) != 0) {
        return edit_refused(PLAIN_MESSAGE("start_holds_zero"));
    }
    Cell start = moves_start ? edit->cell : input->start;
    input->start = (Cell){smaller(start.row, map->rows - 1), smaller(start.col, map->cols - 1)};
    BOARD_AT(map, input->start) = 0;
    input->order_count = edit_is(edit, "clear") ? 0 : input->order_count;
    return result;
}

// Records the order after the present step, and forgets those that came after it.
static EditResult roll(Input *input, int orders_done, Direction direction) {
    if (orders_done >= DICE_MAX_ORDERS) {
        return edit_refused(MESSAGE("order_limit", NUMBER("max", DICE_MAX_ORDERS)));
    }
    uint8_t order = 1;
    while (dice_order_direction(order) != direction) {
        order++;
    }
    input->orders[orders_done] = order;
    input->order_count = orders_done + 1;
    return edit_made(input->order_count);
}

EditResult dice_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "take_back") && state->orders_done > 0) {
        input->order_count = state->orders_done - 1;
        return edit_made(input->order_count);
    }
    return edit_is(edit, "steer") ? roll(input, state->orders_done, edit->direction)
                                  : edit_map(input, edit);
}

void dice_walk(Input *input, int blocked_percent, int return_percent, Random *random) {
    enum { MAX_DRAWS = 8 }; // on a map of one cell every order is blocked
    Board visited = {0};
    Cell position = input->start;
    for (int index = 0; index < input->order_count; index++) {
        BOARD_AT(&visited, position) = true;
        bool is_kept = false;
        for (int draw = 1; !is_kept; draw++) {
            input->orders[index] = (uint8_t)random_between(random, 1, 4);
            Cell next = neighbour(position, dice_order_direction(input->orders[index]));
            if (board_has(&input->map, next)) {
                is_kept = BOARD_AT(&visited, next) || !random_chance(random, return_percent);
                position = is_kept ? next : position;
            } else {
                is_kept = draw >= MAX_DRAWS || random_chance(random, blocked_percent);
            }
        }
    }
}

void dice_fill_map(Input *input, int filled_percent, Random *random) {
    board_scatter(&input->map, filled_percent, RANGE(1, DICE_MAX_NUMBER), random);
    BOARD_AT(&input->map, input->start) = 0;
}

// The die often comes back to cells that it changed, and is sometimes blocked by an edge.
void dice_generate(Input *input, Sizing sizing, Random *random) {
    Dimension side = {1, 3, 3, 7, BOARD_MAX_SIDE};
    input->map.rows = pick_dimension(sizing, random, side);
    input->map.cols = pick_dimension(sizing, random, side);
    input->order_count =
        pick_dimension(sizing, random, (Dimension){1, 12, 20, 50, DICE_MAX_ORDERS});
    input->start.row = random_edgy(random, 0, input->map.rows - 1);
    input->start.col = random_edgy(random, 0, input->map.cols - 1);
    dice_fill_map(input, random_chance(random, 5) ? 0 : random_between(random, 40, 110), random);
    int blocked_percent = random_between(random, 5, 50);
    dice_walk(input, blocked_percent, random_between(random, 0, 30), random);
}

DEFINE_PROBLEM(dice, .bindings = BINDINGS, .checks.cell = check_cell, .edit = dice_edit,
               .generate = dice_generate, .view_setup = dice_view_setup, .mark = dice_mark);

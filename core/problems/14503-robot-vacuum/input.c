#include "vacuum.h"

static const Binding BINDINGS[] = {
    {BIND("start_row", start.row)},
    {BIND("start_col", start.col)},
    {BIND("facing", facing)},
    {BIND_BOARD("cell", room)},
    {0},
};

static void check_cell(Reader *reader, const Input *input, Cell cell) {
    bool is_wall = BOARD_AT(&input->room, cell) == VACUUM_WALL;
    if (is_wall && same_cell(cell, input->start)) {
        read_reject(reader, read_value_span(reader), PLAIN_MESSAGE("robot_in_wall"));
    } else if (!is_wall && board_is_edge(&input->room, cell)) {
        read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("edge_not_wall"));
    }
}

// Walls all round, and the start on the floor within them.
static void repair(Input *input) {
    Board *room = &input->room;
    board_fill_edge(room, VACUUM_WALL);
    input->start.row = clamped(input->start.row, RANGE(1, room->rows - 2));
    input->start.col = clamped(input->start.col, RANGE(1, room->cols - 2));
    BOARD_AT(room, input->start) = VACUUM_DIRTY;
}

static EditResult edit_room(Input *input, const State *state, const Edit *edit) {
    Board *room = &input->room;
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        // The old south and east walls would otherwise be left standing inside a larger room.
        board_fill_edge(room, VACUUM_DIRTY);
        return edit_by_format(input, edit);
    }
    if (board_has(room, edit->cell) && board_is_edge(room, edit->cell)) {
        return edit_refused(PLAIN_MESSAGE("edge_is_wall"));
    }
    bool is_on_robot = same_cell(edit->cell, input->start);
    if (edit_is(edit, "start") && board_has(room, edit->cell)) {
        input->facing = is_on_robot ? turned_right(input->facing) : input->facing;
        input->start = edit->cell;
        return edit_made(0);
    }
    return is_on_robot ? edit_refused(PLAIN_MESSAGE("robot_on_floor"))
                       : edit_by_format(input, edit);
}

void vacuum_fill(Input *input, int wall_percent, Random *random) {
    board_scatter(&input->room, wall_percent, RANGE(VACUUM_WALL, VACUUM_WALL), random);
    input->start.row = random_edgy(random, 1, input->room.rows - 2);
    input->start.col = random_edgy(random, 1, input->room.cols - 2);
    input->facing = (Direction)random_between(random, NORTH, WEST);
}

// With many walls the robot soon backs into one, so there are few.
static void generate(Input *input, Sizing sizing, Random *random) {
    Dimension side = {VACUUM_MIN_SIDE, 6, 7, 10, BOARD_MAX_SIDE};
    input->room.rows = pick_dimension(sizing, random, side);
    input->room.cols = pick_dimension(sizing, random, side);
    vacuum_fill(input, random_between(random, 0, sizing == SIZING_MAX ? 4 : 18), random);
}

DEFINE_PROBLEM(vacuum, .bindings = BINDINGS, .checks.cell = check_cell, .repair = repair,
               .edit = edit_room, .generate = generate, .view_setup = vacuum_view_setup,
               .mark = vacuum_mark);

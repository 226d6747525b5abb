#include "problems/vacuum/vacuum.h"

static EditResult change(VacuumInput *input, const Edit *edit) {
    Board *room = &input->room;
    Cell cell = board_edited_cell(&VACUUM_FORMAT, edit);
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        // The old south and east walls would otherwise be left standing inside a larger room.
        for (Cell edge = {0}; edge.row < room->rows; edge = board_next(room, edge)) {
            BOARD_AT(room, edge) =
                (int16_t)(board_is_edge(room, edge) ? VACUUM_DIRTY : BOARD_AT(room, edge));
        }
        return board_edit(room, &VACUUM_FORMAT, edit);
    }
    if (board_has(room, cell) && board_is_edge(room, cell)) {
        return edit_refused(PLAIN_MESSAGE("edge_is_wall"));
    }
    bool is_on_robot = same_cell(cell, input->start);
    if (edit_is(edit, "start") && board_has(room, cell)) {
        input->facing = is_on_robot ? turned_right(input->facing) : input->facing;
        input->start = cell;
        return edit_made(0);
    }
    return is_on_robot ? edit_refused(PLAIN_MESSAGE("robot_on_floor"))
                       : board_edit(room, &VACUUM_FORMAT, edit);
}

EditResult vacuum_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out) {
    (void)state_memory;
    EditResult result = change(input_memory, edit);
    if (result.made) {
        vacuum_close_room(input_memory);
        vacuum_write(input_memory, out);
    }
    return result;
}

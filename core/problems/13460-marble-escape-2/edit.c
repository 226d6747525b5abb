#include "marbles.h"

// A piece that is in the way takes the cell that is left, so none is ever lost.
static EditResult move_piece(Board *board, const Edit *edit) {
    int piece = edit->values[2];
    Cell to = board_edited_cell(&MARBLES_FORMAT, edit);
    if (!within(piece, RANGE(MARBLES_HOLE, MARBLES_BLUE))) {
        return edit_impossible();
    }
    Cell from = board_find(board, piece);
    BOARD_AT(board, from) =
        BOARD_AT(board, to) == MARBLES_WALL ? MARBLES_EMPTY : BOARD_AT(board, to);
    BOARD_AT(board, to) = (int16_t)piece;
    return edit_made(0);
}

// The old edge is no wall of the user's.
static EditResult resize(Board *board, const Edit *edit) {
    board_fill_edge(board, MARBLES_EMPTY);
    EditResult result = board_edit(board, &MARBLES_FORMAT, edit);
    return !result.made || marbles_complete(board) ? result
                                                   : edit_refused(PLAIN_MESSAGE("no_room"));
}

static EditResult change(Board *board, const Edit *edit) {
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        return resize(board, edit);
    }
    Cell cell = board_edited_cell(&MARBLES_FORMAT, edit);
    if (!board_has(board, cell)) {
        return edit_impossible();
    }
    if (board_is_edge(board, cell)) {
        return edit_refused(PLAIN_MESSAGE("edge_is_wall"));
    }
    if (edit_is(edit, "set")) {
        return move_piece(board, edit);
    }
    if (!edit_is(edit, "toggle") || edit->values[2] != MARBLES_WALL) {
        return edit_impossible();
    }
    return BOARD_AT(board, cell) > MARBLES_WALL ? edit_refused(PLAIN_MESSAGE("cell_taken"))
                                                : board_edit(board, &MARBLES_FORMAT, edit);
}

EditResult marbles_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    Board *board = &input->board;
    EditResult result = change(board, edit);
    if (result.made) {
        marbles_write(board, out);
    }
    return result;
}

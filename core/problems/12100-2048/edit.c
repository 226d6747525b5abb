#include "tiles.h"

// Edits are made to the exponents, so that counting a cell up doubles its tile.
static const BoardFormat EDITED_FORMAT = {
    .side = {1, TILES_MAX_SIDE}, .cells = {0, TILES_MAX_EXPONENT}, .first = 1, .is_square = true};

EditResult tiles_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    Board *board = &input->exponents;
    EditResult result = board_edit(board, &EDITED_FORMAT, edit);
    if (!result.made) {
        return result;
    }
    if (board_count(board, RANGE(1, TILES_HELD_EXPONENT)) == 0) {
        if (!edit_is(edit, "resize") && !edit_is(edit, "clear")) {
            return edit_refused(PLAIN_MESSAGE("last_tile"));
        }
        board->at[0][0] = 1;
    }
    tiles_write(board, out);
    return result;
}

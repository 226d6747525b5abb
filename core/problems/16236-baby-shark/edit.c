#include "shark.h"

// The shark is lifted out during an edit, so that the board holds only fish.
static const BoardFormat FISH_FORMAT = {.side = {SHARK_MIN_SIDE, SHARK_MAX_SIDE},
                                        .cells = {SHARK_EMPTY, SHARK_LARGEST_FISH},
                                        .first = 1,
                                        .is_square = true};

static EditResult change(Board *sea, Cell *shark, Edit edit) {
    if (edit_is(&edit, "resize") || edit_is(&edit, "clear")) {

        return board_edit(sea, &FISH_FORMAT, &edit);
    }
    Cell cell = board_edited_cell(&FISH_FORMAT, &edit);
    if (!board_has(sea, cell)) {
        return edit_impossible();
    }
    int typed = edit_is(&edit, "set") ? edit.values[2] : SHARK_EMPTY;
    if (edit_is(&edit, "start") || typed == SHARK_ITSELF) {
        *shark = cell;
        return edit_made(0);
    }
    if (same_cell(cell, *shark)) {
        return edit_refused(PLAIN_MESSAGE("shark_is_here"));
    }
    return typed > SHARK_LARGEST_FISH ? edit_refused(PLAIN_MESSAGE("fish_limit"))
                                      : board_edit(sea, &FISH_FORMAT, &edit);
}

EditResult shark_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    Board *sea = &input->sea;
    Cell shark = shark_find(sea);
    BOARD_AT(sea, shark) = SHARK_EMPTY;
    EditResult result = change(sea, &shark, *edit);
    if (result.made) {
        sea->at[smaller(shark.row, sea->rows - 1)][smaller(shark.col, sea->cols - 1)] =
            SHARK_ITSELF;
        shark_write(sea, out);
    }
    return result;
}

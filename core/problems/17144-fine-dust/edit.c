#include "dust.h"

static EditResult change(Input *input, const Edit *edit) {
    Cell cell = board_edited_cell(&DUST_FORMAT, edit);
    if (edit_is(edit, "length")) {
        return edit_length(&input->seconds, edit, DUST_MAX_SECONDS);
    }
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        return board_edit(&input->room, &DUST_FORMAT, edit);
    }
    if (!board_has(&input->room, cell)) {
        return edit_impossible();
    }
    if (edit_is(edit, "purifier")) {
        input->upper = cell.row;
        return edit_made(0);
    }
    int16_t *amount = &BOARD_AT(&input->room, cell);
    if (*amount == DUST_PURIFIER) {
        return edit_refused(PLAIN_MESSAGE("purifier_holds_none"));
    }
    // A digit is typed on the end, and the amount starts again once it is too large.
    bool is_digit = edit_is(edit, "digit") && within(edit->values[2], RANGE(0, 9));
    if (!is_digit && !edit_is(edit, "add") && !edit_is(edit, "erase")) {
        return edit_impossible();
    }
    int wanted = is_digit ? *amount * 10 + edit->values[2] : *amount + 25;
    wanted = wanted <= DUST_MAX_AMOUNT ? wanted : is_digit * edit->values[2];
    *amount = (int16_t)(edit_is(edit, "erase") ? 0 : wanted);
    return edit_made(0);
}

EditResult dust_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    EditResult result = change(input, edit);
    if (result.made) {
        dust_put_purifier(input, input->upper);
        dust_write(input, out);
    }
    return result;
}

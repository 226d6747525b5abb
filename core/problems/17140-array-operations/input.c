#include "recount.h"

static const Binding BINDINGS[] = {
    {BIND("target_row", target.row)},
    {BIND("target_col", target.col)},
    {BIND("wanted", wanted)},
    {BIND_GRID("cell", start)},
    {0},
};

static EditResult edit_start(Input *input, const Edit *edit) {
    if (!inside_grid(edit->cell, RECOUNT_FIRST_SIDE, RECOUNT_FIRST_SIDE)) {
        return edit_refused(PLAIN_MESSAGE("not_in_the_input"));
    }
    int *value = &input->start[edit->cell.row][edit->cell.col];
    EditResult result = edit_amount(value, edit, 1, RECOUNT_MAX_VALUE);
    *value = larger(*value, 1);
    return result;
}

// "wait" also takes the number that the cell holds at this step, so the run ends by then.
EditResult recount_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear") || !inside_grid(edit->cell, RECOUNT_MAX_SIDE, RECOUNT_MAX_SIDE)) {
        return edit_by_format(input, edit);
    }
    if (!edit_is(edit, "target") && !edit_is(edit, "wait")) {
        return edit_start(input, edit);
    }
    input->target = (Cell){edit->cell.row + 1, edit->cell.col + 1};
    if (edit_is(edit, "target")) {
        return edit_made(0);
    }
    input->wanted = recount_at(&state->array, edit->cell);
    return input->wanted > 0 ? edit_made(EDIT_LAST_STEP) : edit_refused(PLAIN_MESSAGE("no_number"));
}

DEFINE_PROBLEM(recount, .bindings = BINDINGS, .edit = recount_edit, .generate = recount_generate,
               .view_setup = recount_view_setup, .mark = recount_mark);

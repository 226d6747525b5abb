#include "conveyor.h"

static const Binding BINDINGS[] = {
    {BIND("length", length)},
    {BIND("limit", limit)},
    {BIND_ARRAY("durability", durabilities)},
    {0},
};

// 0 for an edit that is none of these. Typing 0 adds a digit, as no plate may start worn out.
static int edited_durability(int durability, const Edit *edit) {
    int digit = edit->values[2];
    if (edit_is(edit, "digit") && within(digit, RANGE(0, 9))) {
        return digit > 0 ? digit : smaller(10 * durability, CONVEYOR_MAX_DURABILITY);
    }
    if (edit_is(edit, "stronger")) {
        return smaller(durability + 1, CONVEYOR_MAX_DURABILITY);
    }
    return edit_is(edit, "weaker") ? larger(durability - 1, 1) : 0;
}

// The cell is on the top row or the underside. It means the plate that is there at this step.
static EditResult edit_belt(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    if (!inside_grid(edit->cell, 2, input->length)) {
        return edit_refused(PLAIN_MESSAGE("no_plate"));
    }
    int position = edit->cell.row == 0 ? edit->cell.col + 1 : 2 * input->length - edit->cell.col;
    int16_t *durability = &input->durabilities[conveyor_plate_at(input, state, position)];
    *durability = (int16_t)edited_durability(*durability, edit);
    return *durability > 0 ? edit_made(0) : edit_impossible();
}

DEFINE_PROBLEM(conveyor, .bindings = BINDINGS, .edit = edit_belt, .generate = conveyor_generate,
               .view_setup = conveyor_view_setup, .mark = conveyor_mark);

#include "lab.h"

// The outcome is shown after every edit, so that one can watch the best walls move.
EditResult lab_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    Board *lab = &input->lab;
    EditResult result = board_edit(lab, &LAB_FORMAT, edit);
    if (!result.made) {
        return result;
    }
    if (edit_is(edit, "clear")) {
        lab->at[0][0] = lab->at[0][1] = LAB_VIRUS;
    }
    if (!within(lab_count(lab, LAB_VIRUS), RANGE(LAB_MIN_VIRUSES, LAB_MAX_VIRUSES)) ||
        lab_count(lab, LAB_EMPTY) < LAB_NEW_WALLS) {
        return edit_refused(PLAIN_MESSAGE("lab_limits"));
    }
    board_write_with_sides(lab, out);
    return edit_made(EDIT_LAST_STEP);
}

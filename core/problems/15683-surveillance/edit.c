#include "cameras.h"

// The best setting is shown after every edit, so that one can watch it change.
EditResult cameras_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    Board *office = &input->office;
    EditResult result = board_edit(office, &CAMERAS_FORMAT, edit);
    if (!result.made) {
        return result;
    }
    if (board_count(office, RANGE(1, CAMERAS_LAST_TYPE)) > CAMERAS_MOST) {
        return edit_refused(MESSAGE("camera_limit", NUMBER("max", CAMERAS_MOST)));
    }
    board_write_with_sides(office, out);
    return edit_made(EDIT_LAST_STEP);
}

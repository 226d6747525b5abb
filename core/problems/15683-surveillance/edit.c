#include "problems/cameras/cameras.h"

// The best setting is shown after every edit, so that one can watch it change.
EditResult cameras_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out) {
    (void)state_memory;
    Board *office = &((CamerasInput *)input_memory)->office;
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

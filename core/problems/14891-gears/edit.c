#include "gears.h"

// Records a command after those that have been played, and forgets the rest.
static EditResult record(Input *input, int played, GearCommand command) {
    if (played == GEARS_MAX_COMMANDS) {
        return edit_refused(MESSAGE("length_limit", NUMBER("max", GEARS_MAX_COMMANDS)));
    }
    input->commands[played] = command;
    input->command_count = played + 1;
    return edit_made(EDIT_LAST_STEP);
}

static EditResult change(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        *input = (Input){0};
        return edit_made(0);
    }
    if (!within(edit->values[0], RANGE(1, GEAR_COUNT))) {
        return edit_impossible();
    }
    int gear = edit->values[0] - 1;
    int detail = edit->values[1];
    if (edit_is(edit, "add") && (detail == CLOCKWISE || detail == ANTICLOCKWISE)) {
        return record(input, state->commands_done, (GearCommand){gear, detail});
    }
    if (edit_is(edit, "toggle") && within(detail, RANGE(0, GEAR_TEETH - 1))) {
        input->poles[gear][gears_tooth_at(state, gear, detail)] ^= 1;
        return edit_made(0);
    }
    return edit_impossible();
}

EditResult gears_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    EditResult result = change(input, state, edit);
    if (result.made) {
        gears_write(input, out);
    }
    return result;
}

#include "problems/gears/gears.h"

// Records a command after those that have been played, and forgets the rest.
static EditResult record(GearsInput *input, int played, GearCommand command) {
    if (played == GEARS_MAX_COMMANDS) {
        return edit_refused(MESSAGE("length_limit", NUMBER("max", GEARS_MAX_COMMANDS)));
    }
    input->commands[played] = command;
    input->command_count = played + 1;
    return edit_made(EDIT_LAST_STEP);
}

static EditResult change(GearsInput *input, const GearsState *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        *input = (GearsInput){0};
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

EditResult gears_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out) {
    EditResult result = change(input_memory, state_memory, edit);
    if (result.made) {
        gears_write(input_memory, out);
    }
    return result;
}

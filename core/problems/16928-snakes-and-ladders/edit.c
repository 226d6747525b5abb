#include "ladders.h"

static bool is_on_board(int cell) {
    return cell >= LADDERS_START && cell <= LADDERS_GOAL;
}

// The place in `starts` of a jump with an end on `cell`, or -1.
static int jump_at(const Input *input, int cell) {
    for (int index = 0; index < input->jump_count; index++) {
        if (input->starts[index] == cell || input->jump_to[input->starts[index]] == cell) {
            return index;
        }
    }
    return -1;
}

static EditResult remove_jump(Input *input, int cell) {
    int index = jump_at(input, cell);
    if (index < 0) {
        return edit_refused(MESSAGE("no_jump_here", NUMBER("cell", cell)));
    }
    input->jump_to[input->starts[index]] = 0;
    for (input->jump_count--; index < input->jump_count; index++) {
        input->starts[index] = input->starts[index + 1];
    }
    return edit_made(EDIT_LAST_STEP);
}

// Moves the end of a jump that is on `grabbed`, or else draws a new jump from there.
static EditResult drag(Input *input, int grabbed, int dropped) {
    if (!is_on_board(grabbed) || !is_on_board(dropped) || grabbed == dropped) {
        return edit_impossible();
    }
    int index = jump_at(input, grabbed);
    bool is_new = index < 0;
    if (dropped == LADDERS_START || dropped == LADDERS_GOAL ||
        (is_new && (grabbed == LADDERS_START || grabbed == LADDERS_GOAL))) {
        return edit_refused(PLAIN_MESSAGE("end_reserved"));
    }
    if (jump_at(input, dropped) >= 0) {
        return edit_refused(MESSAGE("cell_taken", NUMBER("cell", dropped)));
    }
    int ladders_before = ladders_count(input, true);
    int snakes_before = ladders_count(input, false);
    if (is_new) {
        ladders_add_jump(input, grabbed, dropped);
    } else if (input->starts[index] == grabbed) {
        input->jump_to[dropped] = input->jump_to[grabbed];
        input->jump_to[grabbed] = 0;
        input->starts[index] = (uint8_t)dropped;
    } else {
        input->jump_to[input->starts[index]] = (uint8_t)dropped;
    }
    int ladders = ladders_count(input, true);
    int snakes = ladders_count(input, false);
    if ((ladders > ladders_before && ladders > LADDERS_MAX_EACH) ||
        (snakes > snakes_before && snakes > LADDERS_MAX_EACH)) {
        return edit_refused(MESSAGE("jump_limit", NUMBER("max", LADDERS_MAX_EACH)));
    }
    return edit_made(EDIT_LAST_STEP);
}

EditResult ladders_edit(Input *input, const State *state, const Edit *edit, Text *out) {
    EditResult result = edit_impossible();
    if (edit_is(edit, "drag")) {
        result = drag(input, edit->values[0], edit->values[1]);
    } else if (edit_is(edit, "remove")) {
        result = remove_jump(input, edit->values[0]);
    } else if (edit_is(edit, "clear")) {
        *input = (Input){0};
        result = edit_made(EDIT_LAST_STEP);
    }
    if (result.made) {
        ladders_write(input, out);
    }
    return result;
}

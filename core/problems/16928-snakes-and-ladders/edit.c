#include "ladders.h"

// The first jump with an end on `cell`, or NULL.
static Jump *jump_at(Jumps *jumps, int cell) {
    for (Jump *jump = jumps->at; jump < jumps->at + jumps->count; jump++) {
        if (jump->from == cell || jump->to == cell) {
            return jump;
        }
    }
    return NULL;
}

static EditResult remove_jump(Input *input, int cell) {
    Jump *jump = jump_at(&input->jumps, cell);
    if (!jump) {
        return edit_refused(MESSAGE("no_jump_here", NUMBER("cell", cell)));
    }
    for (input->jumps.count--; jump < input->jumps.at + input->jumps.count; jump++) {
        jump[0] = jump[1];
    }
    ladders_apply_jumps(input);
    return edit_made(EDIT_LAST_STEP);
}

// Moves the end of a jump that is on `grabbed`, or else draws a new jump from there.
static EditResult drag(Input *input, int grabbed, int dropped) {
    Range board = {LADDERS_START, LADDERS_GOAL};
    Range inner = {LADDERS_START + 1, LADDERS_GOAL - 1};
    if (!within(grabbed, board) || !within(dropped, board) || grabbed == dropped) {
        return edit_impossible();
    }
    Jump *jump = jump_at(&input->jumps, grabbed);
    if (!within(dropped, inner) || (!jump && !within(grabbed, inner))) {
        return edit_refused(PLAIN_MESSAGE("end_reserved"));
    }
    if (jump_at(&input->jumps, dropped)) {
        return edit_refused(MESSAGE("cell_taken", NUMBER("cell", dropped)));
    }
    // A list that is already too long may stay as long.
    ladders_apply_jumps(input);
    int most_ladders = larger(input->ladders.count, LADDERS_MAX_EACH);
    int most_snakes = larger(input->snakes.count, LADDERS_MAX_EACH);
    if (!jump) {
        jumps_add(&input->jumps, (Jump){grabbed, dropped});
    } else if (jump->from == grabbed) {
        jump->from = dropped;
    } else {
        jump->to = dropped;
    }
    ladders_apply_jumps(input);
    if (input->ladders.count > most_ladders || input->snakes.count > most_snakes) {
        return edit_refused(MESSAGE("jump_limit", NUMBER("max", LADDERS_MAX_EACH)));
    }
    return edit_made(EDIT_LAST_STEP);
}

EditResult ladders_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "drag")) {
        return drag(input, edit->values[0], edit->values[1]);
    }
    if (edit_is(edit, "clear")) {
        *input = (Input){0};
        return edit_made(EDIT_LAST_STEP);
    }
    return edit_is(edit, "remove") ? remove_jump(input, edit->values[0]) : edit_impossible();
}

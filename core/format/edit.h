// A change made on the board. The page says what the user did; the problem knows what it means.
#ifndef SNAKEDICE_EDIT_H
#define SNAKEDICE_EDIT_H

#include "base/grid.h"
#include "format/binding.h"

enum { EDIT_MAX_VALUES = 3, EDIT_LAST_STEP = 1000000000 };

typedef struct {
    Slice action;
    int values[EDIT_MAX_VALUES]; // unchecked
    Direction direction;

    // The engine adds these.
    Cell cell; // that the first two values name, from 0; it may be off the board
    const Format *format;
    const Bindings *bindings;
} Edit;

typedef struct {
    bool made;      // if not, nothing was written
    int step;       // the step to show next; any beyond the run means its end
    Message remark; // has no id if there is nothing to say
} EditResult;

static inline bool edit_is(const Edit *edit, const char *action) {
    return slice_equals(edit->action, action);
}

static inline EditResult edit_made(int step) {
    return (EditResult){.made = true, .step = step};
}

static inline EditResult edit_refused(Message why) {
    return (EditResult){.remark = why};
}

// For what the page never asks: an unknown action, or a cell off the board.
static inline EditResult edit_impossible(void) {
    return edit_refused(PLAIN_MESSAGE("impossible"));
}

// Makes "field" and "clear", and on a grid "resize", "set", "toggle" and "count_up". A board
// changes as it is played, so each is shown at step 0, where it is as written.
EditResult edit_by_format(Input *input, const Edit *edit);

// The edit "length", of how many seconds or moves a run has.
static inline EditResult edit_length(int *length, const Edit *edit, int longest) {
    *length = edit->values[0];
    return *length >= 1 && *length <= longest
               ? edit_made(0)
               : edit_refused(MESSAGE("length_limit", NUMBER("max", longest)));
}

// The edits "add", "digit" and "erase", of a cell's amount. It starts again once it is too large.
EditResult edit_amount(int *amount, const Edit *edit, int added, int most);

#endif

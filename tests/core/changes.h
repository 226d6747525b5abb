// Edits and what they must give, for the tests in a problem's own folder.
#ifndef SNAKEDICE_TEST_CHANGES_H
#define SNAKEDICE_TEST_CHANGES_H

#include "engine/editing.h"
#include "support.h"

// In both texts, a slash stands for a line break.
typedef struct {
    const char *before;
    int step;
    const char *action;
    int values[EDIT_MAX_VALUES];
    Direction direction;
    const char *after; // or the id of the refusal
    int step_after;
} Change;

void assert_changes(const char *id, const Change *changes, int count);

#endif

// Whether a target in the code is the place that is asked about, or holds it.
#ifndef SNAKEDICE_TARGETS_H
#define SNAKEDICE_TARGETS_H

#include "debugger/origin/supply.h"

typedef struct {
    Recording *recording;
    int moment;
    int change;
    int index;
    Supply supply;
    Text *place;
    int work_left;
} Inquiry;

// Each gives the way from there to the place, and leaves the recording before the statement.

// The recording must be after the statement.
bool leads_to_place(Inquiry *inquiry, Operand root, Trail *trail, Text *suffix);

bool is_written(Inquiry *inquiry, Scope *scope, const Node *target, Trail *trail);

// The target may be a pattern, as in `r, c = cell`.
bool is_assigned(Inquiry *inquiry, Scope *scope, const Node *target, Trail *trail);

#endif

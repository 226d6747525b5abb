// Applies a change made on the board to the input of a run.
#ifndef SNAKEDICE_EDITING_H
#define SNAKEDICE_EDITING_H

#include "engine/run.h"

// Writes the changed input, and leaves the run as it is but for its step.
EditResult edit_run(Run *run, int step, Edit edit, Text *out);

// An empty name gives north, for the actions that take no direction.
bool direction_from_name(const Problem *problem, Slice name, Direction *direction);

#endif

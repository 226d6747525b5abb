// Notices a grid whose numbers of rows and of columns were written the other way round.
#ifndef SNAKEDICE_SIDES_H
#define SNAKEDICE_SIDES_H

#include "engine/reading.h"

// Whether the lines of `data` are the grid that swapped sides would give. If so, it fills the
// reading's `sides`.
bool find_swapped_sides(Reading *reading, Cursor data);

void note_swapped_sides(Reading *reading, Severity severity);

#endif

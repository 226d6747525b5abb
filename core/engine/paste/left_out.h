// Shows what was not read, so that no line is dropped in silence.
#ifndef SNAKEDICE_LEFT_OUT_H
#define SNAKEDICE_LEFT_OUT_H

#include "engine/reading.h"

// Moves `cursor` past the next stretch of one line that belongs to no input and to no posted
// answer. Returns false if there is none.
bool next_left_out(const Reading *reading, Cursor *cursor, Span *span);

// Adds one note for the words and one for the marks that were left out around the picked input.
void note_left_out(Reading *reading);

#endif

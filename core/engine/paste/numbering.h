// Line numbers, which come along when an input is copied from a blog or an editor.
#ifndef SNAKEDICE_NUMBERING_H
#define SNAKEDICE_NUMBERING_H

#include "engine/reading.h"

// Whether some lines begin with numbers that count up. Marking gives those numbers their role.
bool has_numbers_beside(Source *source);
void mark_numbers_beside(Source *source);

// If `data` begins with 1, 2, 3 and so on above an input, gives them their role.
void mark_numbers_above(Reading *reading, Cursor data);

// Moves past the values 1, 2, 3 and so on, at most `most` of them. Returns how many there were.
int skip_counting(Cursor *cursor, int most);

#endif

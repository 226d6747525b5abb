// Splits a paste into its inputs, each with the answer that was posted with it.
#ifndef SNAKEDICE_PIECES_H
#define SNAKEDICE_PIECES_H

#include "engine/reading.h"

// Fills `pieces`, with at least one. Returns false if there are more than it holds.
bool find_pieces(Reading *reading);

// How many lines hold only values, with no words before or among them. It stops at `most`.
int count_plain_lines(Cursor data, int most);

#endif

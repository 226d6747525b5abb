// Some lines may be data or not: code, numbers at the start of each line, a count of test cases.
// The text is split with them and without, and the way that reads better is kept.
#ifndef SNAKEDICE_SPLIT_H
#define SNAKEDICE_SPLIT_H

#include "engine/reading.h"

// Gives the source its roles and fills `pieces`. Returns false if there are too many.
bool split_text(Reading *reading, const Problem *problem);

#endif

// The index that made a program crash.
#ifndef SNAKEDICE_CRASH_H
#define SNAKEDICE_CRASH_H

#include "debugger/access.h"

// The moment just before the last statement.
static inline int crash_moment(const Recording *recording) {
    return larger(0, recording->moment_count - 2);
}

// For a run that crashed, with its error text. It is false unless one index of the last
// statement is surely used and is outside its array, and no other is. It seeks.
bool find_bad_index(Recording *recording, const Listing *listing, Slice errors, Access *found);

#endif

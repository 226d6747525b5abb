// A hash of what values hold, the same for two that were made apart but are alike.
#ifndef SNAKEDICE_FINGERPRINT_H
#define SNAKEDICE_FINGERPRINT_H

#include "debugger/recording.h"

// Zero it, but for `recording` and `work_left`.
typedef struct {
    const Recording *recording;
    int work_left; // once it is negative, hashes mean nothing
    uint64_t hash;
    int first_visit;
    int visit_count;
    Memory visits; // for each object, when it was last reached
} Fingerprint;

void fingerprint_begin(Fingerprint *fingerprint);
void fingerprint_add(Fingerprint *fingerprint, Value value);

#endif

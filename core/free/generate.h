// Inputs that keep a format's guarantees as well as its bounds. A released seed must give the same
// input for ever.
#ifndef SNAKEDICE_FREE_GENERATE_H
#define SNAKEDICE_FREE_GENERATE_H

#include "base/sizing.h"
#include "free/guarantees.h"

typedef struct {
    Sizing sizing;
    int boundary; // the index of a boundary input, or NO_BOUNDARY
} Wanted;

enum { NO_BOUNDARY = -1 };

// What the last attempt foundered on: a guarantee, or else a field with no value left.
typedef struct {
    const Guarantee *guarantee;
    const Field *field;
    int64_t work; // values drawn in all attempts
} Obstacle;

// The format must not be huge. If a bounded number of attempts all fail, it leaves `out` empty and
// returns false. `obstacle` may be NULL.
bool generate_guaranteed(const Format *format, Wanted wanted, Random *random, Text *out,
                         Obstacle *obstacle);

#endif

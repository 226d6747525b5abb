// The loop in which a recording that became full goes round in a circle.
#ifndef SNAKEDICE_ENDLESS_H
#define SNAKEDICE_ENDLESS_H

#include "debugger/listing.h"
#include "debugger/recording.h"

enum { ENDLESS_MAX_COUNTERS = 4 };

typedef struct {
    int first; // two moments at its head, with the same state but for the counters
    int second;
    int period;                         // in passes
    int counters[ENDLESS_MAX_COUNTERS]; // fields that only rise, and that its test does not name
    int counter_count;
} EndlessLoop;

// It seeks.
bool find_endless_loop(Recording *recording, const Listing *listing, EndlessLoop *found);

#endif

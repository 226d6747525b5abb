// The container that is still growing when a recording becomes full.
#ifndef SNAKEDICE_GROWTH_H
#define SNAKEDICE_GROWTH_H

#include "debugger/recording.h"

enum { GROWTH_SAMPLES = 60 };

typedef struct {
    int object;
    int name;   // a text: a variable or a field that holds it, or else its type
    int moment; // the last at which the line that adds to it most does so
    struct {
        int moment;
        int length;
    } samples[GROWTH_SAMPLES];
    Value repeated; // what it holds most often at the end
    int repeats;    // 0 unless that is many times
} Growth;

// It leaves the recording at its end.
bool find_growth(Recording *recording, Growth *found);

#endif

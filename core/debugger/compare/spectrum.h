// In how many steps that go wrong, and that go right, each line runs.
#ifndef SNAKEDICE_SPECTRUM_H
#define SNAKEDICE_SPECTRUM_H

#include "debugger/compare/heartbeat.h"

// Weights and suspicions are in thousandths.
enum { MOST_LINES = 4096, WHOLE = 1000 };

static inline int line_within(int line) {
    return line < MOST_LINES ? line : 0;
}

typedef struct {
    int wrong_steps;
    int16_t in_wrong[MOST_LINES];
    int16_t in_right[MOST_LINES];
} Spectrum;

// Adds 1 for each line that runs from one moment up to another.
void count_lines(const Recording *recording, int from, int to, int16_t *counts);

// `miss` is the count of the run's first wrong step.
void add_to_spectrum(Spectrum *spectrum, Heartbeat beat, const Example *example, int miss);

int suspicion_of(const Spectrum *spectrum, int line);

#endif

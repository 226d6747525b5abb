// Seeded inputs of one problem, from tiny to largest:
//   for (Sweep sweep = sweep_of(problem, 100, SIZING_MAX); sweep_next(&sweep);)
// Every problem gets the same number of tiny ones. The cost of a larger one differs a thousandfold
// between problems, so of those each problem gets what fits the same budget of processor time.
#ifndef SNAKEDICE_TEST_SWEEP_H
#define SNAKEDICE_TEST_SWEEP_H

#include "support.h"

#include <time.h>

typedef struct {
    Sizing sizing;
    uint32_t seed;
    Slice text;    // lasts until the next input
    Random random; // from the seed, for the test's own choices

    const Problem *problem;
    Sizing last;
    uint32_t most;
    uint32_t counts[SIZING_MAX + 1];
    clock_t began;
} Sweep;

// `count` is the number of tiny inputs in a plain run, and the most of any other size.
Sweep sweep_of(const Problem *problem, uint32_t count, Sizing last);

// At the end it reports on standard error how many of each size there were.
bool sweep_next(Sweep *sweep);

// "tiny", "mid" or "max".
const char *sweep_size_name(const Sweep *sweep);

#define FAIL_IN_SWEEP(sweep, format, ...) \
    fail_msg("--size %s --seed %u: " format, sweep_size_name(sweep), (sweep)->seed, __VA_ARGS__)

#endif

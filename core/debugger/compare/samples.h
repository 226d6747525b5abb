// What every projection reads at the visits of one probe, in every example.
#ifndef SNAKEDICE_SAMPLES_H
#define SNAKEDICE_SAMPLES_H

#include "debugger/compare/inventory.h"
#include "debugger/compare/pair.h"

// How many visits of each run are learnt from.
enum { MOST_VISITS = 27 };

typedef struct {
    Inventory inventory;
    Visit visits[MOST_EXAMPLES][MOST_VISITS];
    int visit_counts[MOST_EXAMPLES];
    size_t starts[MOST_EXAMPLES]; // of each run's numbers
    Memory numbers;
} Samples;

void samples_take(Samples *samples, Probe probe, const Examples *examples);

// Gives a series for each example, of the first projection, and then of each next.
void series_start(const Samples *samples, const Examples *examples, Series *series);
void series_pass(const Projection *projection, const Examples *examples, Series *series);

// How many numbers it reads at one visit.
int width_of(const Projection *projection, const Example *example);

#endif

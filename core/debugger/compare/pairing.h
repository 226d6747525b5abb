// Finds which of the student's variables play the parts of the right run's layers.
#ifndef SNAKEDICE_PAIRING_H
#define SNAKEDICE_PAIRING_H

#include "debugger/compare/pair.h"

enum { MOST_RIVALS = 6, MOST_PAIRS = COMPARED_MAX_LAYERS * COMPARED_MAX_SCHEDULES };

// For one layer and schedule, the best pair of each of the best variables, in order.
typedef struct {
    int count;
    Pair list[MOST_RIVALS];
} Rivals;

typedef struct {
    Rivals rivals[COMPARED_MAX_LAYERS][COMPARED_MAX_SCHEDULES];
} Pairing;

void pairing_learn(Pairing *pairing, const Examples *examples);

// The variable as the student is shown it. It tells rivals apart.
void pair_write_name(const Pair *pair, Text *out);

#endif

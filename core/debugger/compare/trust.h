// Which pairs are sure enough to blame a program by.
#ifndef SNAKEDICE_TRUST_H
#define SNAKEDICE_TRUST_H

#include "debugger/compare/pairing.h"

enum { CHOICE_MAX_BYTES = 96 };

// What the student wants one layer paired with.
typedef struct {
    bool is_made;
    char variable[CHOICE_MAX_BYTES]; // empty for nothing
} PairChoice;

typedef struct {
    int count;
    Pair list[MOST_PAIRS];
} Pairs;

// There is a choice for each layer.
void trust_pairs(Pairs *trusted, const Pairing *pairing, const Examples *examples,
                 const PairChoice *choices);

// The count of the first step at which any of them differs in that run, or NO_MISS.
int first_miss(const Pairs *pairs, int run);

#endif

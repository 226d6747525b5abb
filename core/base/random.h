// Seeded random numbers (SplitMix64) that are the same on every platform.
//
// Draw at most once per expression: C leaves the order of arguments and operands open, and
// compilers really do differ.
#ifndef SNAKEDICE_RANDOM_H
#define SNAKEDICE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

Random random_from_seed(uint32_t seed);

// Both ends are included.
int random_between(Random *random, int min, int max);

// Like random_between, but half of the draws fall on one of the two ends.
int random_edgy(Random *random, int min, int max);
bool random_chance(Random *random, int percent);

#endif

// The part of an oversized array that a run uses. It holds for the whole recording, and for all
// arrays of one length, so that a grid keeps its size and its copies match it.
#ifndef SNAKEDICE_EXTENTS_H
#define SNAKEDICE_EXTENTS_H

#include "debugger/recording.h"

enum { EXTENTS_MAX_COUNT = 64 };

enum { TRAIT_HOLDS_LISTS = 1, TRAIT_IS_ELEMENT = 2, TRAIT_GROWS = 4, TRAIT_SHRINKS = 8 };

typedef struct {
    int length;
    uint8_t traits;
    Range used;
} UsedPart;

// Zero it before its first use.
typedef struct {
    int count;
    UsedPart at[EXTENTS_MAX_COUNT];
    uint8_t *traits; // of each object, at any moment
    Memory memory;
} Extents;

void find_extents(Extents *extents, const Recording *recording);

// The indexes worth showing now: all, unless much of the array is never used.
Range extent_of(const Extents *extents, const Recording *recording, int object);

#endif

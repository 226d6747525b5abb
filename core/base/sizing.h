// How generators turn "tiny", "mid" and "max" into the dimensions of an input.
#ifndef SNAKEDICE_SIZING_H
#define SNAKEDICE_SIZING_H

#include "base/random.h"

typedef enum {
    SIZING_TINY,
    SIZING_MID,
    SIZING_MAX,
    SIZING_LOPSIDED // each dimension at either end of its range
} Sizing;

// `min` and `max` are the statement's bounds. Tiny runs from `min` to `tiny_max`, and mid is
// the range that is pleasant to watch.
typedef struct {
    int min;
    int tiny_max;
    int mid_min;
    int mid_max;
    int max;
} Dimension;

static inline int pick_dimension(Sizing sizing, Random *random, Dimension dimension) {
    switch (sizing) {
    case SIZING_TINY:
        return random_between(random, dimension.min, dimension.tiny_max);
    case SIZING_MID:
        return random_between(random, dimension.mid_min, dimension.mid_max);
    case SIZING_LOPSIDED:
        return random_chance(random, 50) ? dimension.min : dimension.max;
    default:
        return dimension.max;
    }
}

#endif

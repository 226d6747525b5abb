#ifndef SNAKEDICE_RANGE_H
#define SNAKEDICE_RANGE_H

#include <stdbool.h>

// Both ends are included.
typedef struct {
    int min;
    int max;
} Range;

#define RANGE(low, high) ((Range){(low), (high)})

static inline int smaller(int first, int second) {
    return first < second ? first : second;
}

static inline int larger(int first, int second) {
    return first > second ? first : second;
}

static inline bool within(int value, Range range) {
    return value >= range.min && value <= range.max;
}

static inline int clamped(int value, Range range) {
    return larger(smaller(value, range.max), range.min);
}

#endif

// Closing the gaps in a line of values, as when blocks fall or marbles slide.
#ifndef SNAKEDICE_GRAVITY_H
#define SNAKEDICE_GRAVITY_H

#include <limits.h>

// For a line in which everything can move.
enum { NOTHING_FIXED = INT_MIN };

// Moves each value towards the front, in order, until it meets another. One that is `fixed` stays.
// `moved` gets, for each place, how far its value came. Returns how many values moved.
static inline int close_gaps(int *values, int count, int empty, int fixed, int *moved) {
    int free_place = 0;
    int movers = 0;
    for (int place = 0; place < count; place++) {
        int value = values[place];
        moved[place] = 0;
        if (value == fixed) {
            free_place = place + 1;
        } else if (value != empty) {
            values[place] = empty;
            values[free_place] = value;
            moved[free_place] = place - free_place;
            movers += place != free_place++;
        }
    }
    return movers;
}

#endif

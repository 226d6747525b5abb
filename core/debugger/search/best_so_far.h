// Finds the variable in which a search keeps its best score, or the function that returns it.
#ifndef SNAKEDICE_BEST_SO_FAR_H
#define SNAKEDICE_BEST_SO_FAR_H

#include "debugger/recording.h"
#include "judge/winner.h"

typedef struct {
    int variable;      // a text
    bool is_returned;  // then `variable` is a function
    int last_gain;     // the first moment that shows its last value
    int excess_moment; // of the statement that first makes it beat `right`, or NOT_REACHED
    int excess;        // its value then
} BestSoFar;

static inline bool beats(int value, int other, Goal goal) {
    return ((int64_t)value - other) * goal > 0;
}

// It exists once, only ever gets better, does so in code that is repeated, is no counter, and ends
// at `last`.
bool find_best_so_far(const Recording *recording, Goal goal, int last, int right, BestSoFar *best);

// Of the functions that return an integer more than once, it is the last to do so. It returns more
// than yes or no, and the best that it returns to other functions is `last`. That may be chance,
// so it gives no excess, which would blame a line.
bool find_best_result(const Recording *recording, Goal goal, int last, BestSoFar *best);

#endif

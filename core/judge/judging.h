// What a problem supplies so that programs can be judged on it. It stands apart from Problem
// because the page's first load has no use for it.
#ifndef SNAKEDICE_JUDGING_H
#define SNAKEDICE_JUDGING_H

#include "base/problem.h"

// What one size in the input measures, by the reader's names. The shrinker cuts along it.
// It is declared because a record cannot tell apart two sizes that happen to be equal.
typedef struct {
    const char *size;      // the field
    const char *lines;     // it counts the lines of this name,
    const char *columns;   // or the values on each of these, or both
    const char *places[2]; // fields that are positions along it
    const char *odometer;  // a field whose steps are distances along it
} Axis;

// Writes an input that aims at one kind of situation. The judge drops any that is not valid.
typedef void Aim(Random *random, Text *out);

typedef enum {
    TRACE_DUE,
    TRACE_OPTIONAL,  // a program may well skip its print on this step
    TRACE_UNCHECKED, // and if it does not, what it prints may be anything
    TRACE_UNCOUNTED  // the step is only shown apart: to a program it is part of the next
} TraceDemand;

enum { TRACE_MAX_FIELDS = 5 };

// The few numbers that a student's loop can print on each step. A search has none.
typedef struct {
    const char *fields[TRACE_MAX_FIELDS]; // the first counts the steps; "row" and "col" are a cell
    TraceDemand (*values)(const void *input, const void *state, int *values); // all but the first
} Trace;

enum { JUDGING_MAX_MISTAKES = 16, JUDGING_MAX_AXES = 4, JUDGING_MAX_AIMS = 12 };

// Each list ends at its first empty entry.
typedef struct {
    const Problem *problem;
    int seconds;
    int megabytes;
    Axis axes[JUDGING_MAX_AXES + 1];

    // Writes one of the inputs that together put every bound beside every other.
    void (*corner)(int index, Random *random, Text *out);
    int corner_count;

    Aim *aims[JUDGING_MAX_AIMS + 1];
    const Mistake *mistakes;
    Trace trace;
} Judging;

// Takes the next digit off a corner's index, and returns the choice that it stands for.
static inline int corner_pick(int *index, const int *choices, int count) {
    int choice = choices[*index % count];
    *index /= count;
    return choice;
}

#define CORNER_PICK(index, ...) \
    corner_pick((index), (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

#endif

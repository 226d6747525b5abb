/*
 * Slow reference solvers that cross-check the real ones. Each uses a different method from the
 * real one, so that the two are unlikely to share a bug.
 *
 * Each reads one strictly valid judge input from `in` and writes the judge's output to `out`.
 * None keeps state between calls.
 */
#ifndef NAIVE_H
#define NAIVE_H

#include <stdio.h>
#include <stdlib.h>

#define PROBLEM(name) void naive_##name(FILE *in, FILE *out);
#include "problem_list.h"
#undef PROBLEM

/* North, east, south, west. */
static const int NAIVE_ROW_STEP[] = {-1, 0, 1, 0};
static const int NAIVE_COL_STEP[] = {0, 1, 0, -1};

static inline int naive_inside(int row, int col, int rows, int cols) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
}

/* Inputs are valid by contract, so a failed read is a bug in the test and must not go unseen. */
static inline int naive_read_int(FILE *in) {
    int value;
    if (fscanf(in, "%d", &value) != 1) {
        abort();
    }
    return value;
}

#endif

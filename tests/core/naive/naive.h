/*
 * Slow reference solvers that cross-check the real ones. Each uses a different method from the
 * usual solution, so that the two are unlikely to share a bug.
 *
 * Each reads one strictly valid judge input from `in` and writes the judge's output to `out`.
 * None keeps state between calls.
 */
#ifndef NAIVE_H
#define NAIVE_H

#include <stdio.h>
#include <stdlib.h>

void naive_snake(FILE *in, FILE *out);   /* 3190 */
void naive_ladders(FILE *in, FILE *out); /* 16928 */
void naive_dice(FILE *in, FILE *out);    /* 14499 */

/* Inputs are valid by contract, so a failed read is a bug in the test and must not go unseen. */
static inline int naive_read_int(FILE *in) {
    int value;
    if (fscanf(in, "%d", &value) != 1) {
        abort();
    }
    return value;
}

#endif

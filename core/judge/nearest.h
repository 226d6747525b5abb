// Looks for an input that passes, and differs from the counterexample in one value or one swap.
#ifndef SNAKEDICE_NEAREST_H
#define SNAKEDICE_NEAREST_H

#include "judge/cases.h"
#include "judge/draft.h"

enum { NEAREST_MAX_CHANGES = 2 };

typedef struct {
    Record failing;
    Draft draft;
    int attempts;
    int proposals;

    bool is_found;
    Case passing;
    int change_count;
    Span changes[NEAREST_MAX_CHANGES]; // in its input
} Nearest;

void nearest_start(Nearest *nearest, const Judging *judging, const Case *failing, Reading *reading);

// The smallest changes come first. Returns false if there is none left to try.
bool nearest_propose(Nearest *nearest, Case *made, Reading *reading);

void nearest_accept(Nearest *nearest, const Case *passing, Reading *reading);

#endif

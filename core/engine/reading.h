// Turns text into a problem's input, with one of three outcomes and the notes that explain it.
#ifndef SNAKEDICE_READING_H
#define SNAKEDICE_READING_H

#include "base/problem.h"

typedef enum {
    OUTCOME_VALID,
    OUTCOME_OUTSIDE, // breaks a guarantee, but still has one meaning
    OUTCOME_UNREADABLE
} Outcome;

// Several megabytes: keep it off the stack.
typedef struct {
    const Problem *problem;
    Outcome outcome;
    Source source;
    Record record;
    Notes notes;
    _Alignas(max_align_t) unsigned char input[PROBLEM_MAX_INPUT_BYTES];
} Reading;

// Text longer than SOURCE_MAX_BYTES is refused by its length alone, so a host need not read on.
void read_text(Reading *reading, const Problem *problem, Slice text);

const char *outcome_name(Outcome outcome);

#endif

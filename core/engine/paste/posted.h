// Compares an answer that was posted with an input to ours.
#ifndef SNAKEDICE_POSTED_H
#define SNAKEDICE_POSTED_H

#include "engine/reading.h"

typedef struct {
    int posted_count;
    int our_count;
    int first_difference; // from 1; 0 if the values that both have are equal
    Span differing;
    Slice our_value; // in the reading's `answer`
} Comparison;

// For the input that was last read, which must have no error.
Comparison compare_posted(Reading *reading, Cursor posted);

static inline bool comparison_agrees(Comparison comparison) {
    return comparison.first_difference == 0 && comparison.posted_count == comparison.our_count;
}

void note_posted(Reading *reading, const Piece *piece);

#endif

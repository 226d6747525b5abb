// Cuts what was copied from a statement into its samples, by their titles. It needs no format.
#ifndef SNAKEDICE_FREE_SAMPLES_H
#define SNAKEDICE_FREE_SAMPLES_H

#include "base/text.h"

enum { SAMPLES_MAX = 100 };

typedef struct {
    Text input;
    Text output; // empty if it has none
} Sample;

// Zero it before its first use.
typedef struct {
    int count;
    int left_out; // past SAMPLES_MAX
    bool has_titles;
    Sample list[SAMPLES_MAX];
} Samples;

// A text with no title is one input.
void split_samples(Slice text, Samples *samples);

// As a judge would give it: plain spaces and line ends, with none before a line's end, and no blank
// line at either end of the text.
void tidy_sample(Slice text, Text *out);

#endif

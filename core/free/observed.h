// The values that samples hold for each field of a shape, and the bounds and guarantees that they
// suggest.
#ifndef SNAKEDICE_FREE_OBSERVED_H
#define SNAKEDICE_FREE_OBSERVED_H

#include "base/memory.h"
#include "free/shape.h"

enum { OBSERVED_MAX_FIELDS = SHAPE_MAX_LINES * SHAPE_MAX_WIDTH, OBSERVED_MAX_DISTINCT = 40 };

typedef struct {
    Slice text;
    int number;   // if the field is not of words
    int instance; // a sample, or one of its groups
    int row;
    int col;
    int rows; // of its line there
    int cols;
} Sighted;

typedef struct {
    char name[8];
    const ShapeLine *line;
    int place; // on its line
    bool is_word;
    bool is_side;
    bool is_count;
    Range range;
    int distinct_count;                    // up to one more than are kept
    Slice distinct[OBSERVED_MAX_DISTINCT]; // in rising order
    int count;
    Sighted *values;
    Memory memory;
} ObservedField;

// Zero it before its first use.
typedef struct {
    bool is_grouped;
    int field_count;
    ObservedField fields[OBSERVED_MAX_FIELDS];
    int number_count;
    ObservedField *numbers[SHAPE_MAX_NUMBERS]; // those that come once
} Observed;

// Returns false if a field has more words than are kept, or no value at all.
bool observe_samples(const Shape *shape, const Slice *samples, int count, Observed *observed);

// The value that a field which comes once has where `sighted` was seen.
int number_beside(const ObservedField *number, const Sighted *sighted);

// These take the first field of a line, and write a line for each guarantee that the samples keep
// and that chance would hardly explain.
void add_grid_guarantees(const Observed *observed, const ObservedField *cell, Text *out);
void add_empty_cell_guarantees(const ObservedField *cell, const ObservedField *row, Text *out);
void add_list_guarantees(const ObservedField *first, bool has_positions, Text *out);

#endif

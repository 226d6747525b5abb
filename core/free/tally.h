// Holds an input to its format's guarantees, item by item, for the reader and the generator alike.
// An item is one run of a line's fields: a cell of a grid, or a line of a list.
#ifndef SNAKEDICE_FREE_TALLY_H
#define SNAKEDICE_FREE_TALLY_H

#include "format/checks.h"
#include "free/guarantees.h"

// What the items so far amount to. Zero it before its first use.
typedef struct {
    const Format *format;
    int key_count;
    int key_capacity;
    uint64_t *keys;
    struct {
        int count;    // of the values that it lists
        int previous; // value of its field
        int rows;     // of its grid
        int cols;
        Memory is_listed; // a bool for each cell, where positions come after the grid
    } of[GUARANTEES_MAX];
    Memory key_memories[2];
} GuaranteeTally;

void guarantees_start(GuaranteeTally *tally, const Format *format);

// These come for each line of the format, and again in each group. `values` holds the latest of
// every field. Those that return a guarantee return one that is broken, or NULL.
void guarantees_begin_line(GuaranteeTally *tally, const FormatLine *line,
                           const FieldValues *values);
const Guarantee *guarantee_broken_by(const GuaranteeTally *tally, const Place *item,
                                     const FieldValues *values);
void guarantees_add_item(GuaranteeTally *tally, const Place *item, const FieldValues *values);
const Guarantee *guarantees_end_line(const GuaranteeTally *tally, const FormatLine *line,
                                     const FieldValues *values);

// Whether the guarantee says which values its field has in this very cell.
bool guarantee_fixes(const GuaranteeTally *tally, const Guarantee *guarantee, const Place *item,
                     const FieldValues *values);

// For Checks.input.
void check_guarantees(Reader *reader, Input *input);

#endif

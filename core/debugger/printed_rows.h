// Reads the rows of a grid as programs print them.
#ifndef SNAKEDICE_PRINTED_ROWS_H
#define SNAKEDICE_PRINTED_ROWS_H

#include "base/text.h"

enum { PRINTED_MAX_SIDE = 128 };

typedef enum {
    ROW_NONE,
    ROW_SPACED,  // 1 0 2
    ROW_COMPACT, // #.R#
    ROW_LIST     // [1, 0, 2]
} RowStyle;

typedef struct {
    RowStyle style;
    int count;
    Slice cells[PRINTED_MAX_SIDE];
} PrintedRow;

Slice without_blanks(Slice text);

// `text` is one line, or one list from bracket to bracket.
void read_printed_row(Slice text, PrintedRow *row);

// Of the list at the start of `text`, or 0 if it is not closed.
size_t printed_list_length(Slice text);

#endif

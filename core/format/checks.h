// A problem's checks of the guarantees that its format cannot state.
#ifndef SNAKEDICE_CHECKS_H
#define SNAKEDICE_CHECKS_H

#include "base/grid.h"
#include "format/binding.h"
#include "format/source.h"

typedef struct Reader Reader;

// Each is optional, and is called only while the values that it could look at are sound. The input
// holds what has been read so far, and 0 for the rest and for any value with an error.
typedef struct {
    // After each cell of a grid, from 0. What it notes replaces the format's own note on a value
    // that is in range but none of the alternatives.
    void (*cell)(Reader *reader, const Input *input, Cell cell);

    // After each line of a list. `name` is the line's, and `index` counts from 0.
    void (*item)(Reader *reader, Input *input, Slice name, int index);

    // After the last line, if there was no error. It may also work out further members.
    void (*input)(Reader *reader, Input *input);
} Checks;

// The place of the last value, of the present line, or of the input's first line.
Span read_value_span(const Reader *reader);
Span read_line_span(const Reader *reader);
Span read_header_span(const Reader *reader);

// Reports a broken guarantee: with one meaning left, or with none. The phrase is "note.ID".
void read_warn(Reader *reader, Span span, Message message);
void read_reject(Reader *reader, Span span, Message message);

#endif

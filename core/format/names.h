// The names that people write before values: "N = 3", "d: 1", "r, c = 2, 3".
#ifndef SNAKEDICE_NAMES_H
#define SNAKEDICE_NAMES_H

#include "format/cursor.h"
#include "format/format.h"

// How many named values may stand in another order than their fields.
enum { MOST_NAMED_VALUES = 8 };

// The name of the next value. It has no length if there is none.
Span name_of_next_value(Cursor cursor);

// A field goes by its symbol or by the last word of its name, in either case.
bool name_means(const Source *source, Span name, const Field *field);
bool name_is_known(const Source *source, Span name, const Format *format);

#endif

// The names that people write before values: "N = 3", "d: 1", "r, c = 2, 3".
#ifndef SNAKEDICE_NAMES_H
#define SNAKEDICE_NAMES_H

#include "base/cursor.h"

// The letter that the statement gives to a field.
typedef struct {
    char letter;
    const char *field;
} Symbol;

enum { MAX_SYMBOLS = 8 };

// The name of the next value. It has no length if there is none.
Span name_of_next_value(Cursor cursor);

// A field goes by its symbol or by the last word of its id, in either case. `symbols` holds
// MAX_SYMBOLS, of which the unused ones have no field.
bool name_means(const Source *source, Span name, const Symbol *symbols, const char *field);
bool name_is_known(const Source *source, Span name, const Symbol *symbols);

#endif

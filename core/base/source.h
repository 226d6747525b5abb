// The user's text, decoded. An offset counts UTF-16 units, so it also indexes a JavaScript string.
#ifndef SNAKEDICE_SOURCE_H
#define SNAKEDICE_SOURCE_H

#include "base/text.h"

enum { SOURCE_MAX_BYTES = 1 << 20 };

// Stand-ins in `plain` for characters that are not printable ASCII.
enum {
    PLAIN_INVISIBLE = 1, // takes no column and splits no value
    PLAIN_FOREIGN = 2
};

typedef struct {
    int length;
    uint16_t units[SOURCE_MAX_BYTES]; // as written, for quoting
    char plain[SOURCE_MAX_BYTES];     // one character for each unit, for reading
} Source;

// A stretch of one line, or of several. Lines and columns count from 1; line 0 is nowhere.
typedef struct {
    int offset;
    int length;
    int line;
    int column;
} Span;

// `bytes` holds at most SOURCE_MAX_BYTES.
void source_decode(Source *source, Slice bytes);

// Writes the span as it was typed, shortened, and safe to print on a terminal.
enum { SOURCE_QUOTE_BYTES = 128 };
void source_quote(const Source *source, Span span, Text *out);

#endif

// The structure that the reader saw: each line of the format, and the values on it.
#ifndef SNAKEDICE_RECORD_H
#define SNAKEDICE_RECORD_H

#include "base/source.h"

enum { RECORD_MAX_VALUES = 8192, RECORD_MAX_LINES = 4096 };

// Room for any record as canonical text: a sign, ten digits and a separator for each value.
enum { RECORD_MAX_TEXT_BYTES = RECORD_MAX_VALUES * 12 + 1 };

typedef struct {
    int min;
    int max;
} Range;

#define RANGE(low, high) ((Range){(low), (high)})

static inline bool within(int value, Range range) {
    return value >= range.min && value <= range.max;
}

typedef struct {
    const char *field;
    const char *letters; // the choices if it is a letter, or else NULL
    Range stated;        // for a letter, the places among them
    int value;
    bool starts_line; // of the text, which need not be a line of the format
    Span span;
} RecordValue;

typedef struct {
    const char *name; // "apple"
    int item;         // which one, as the user counts them
    int first_value;
    int value_count;
    bool is_packed; // its values have no spaces between them
    bool is_run;    // of like values, whose number an earlier field gave
} RecordLine;

typedef struct {
    int value_count;
    int line_count;
    RecordValue values[RECORD_MAX_VALUES];
    RecordLine lines[RECORD_MAX_LINES];
} Record;

// The input as the judge would give it.
void record_write(const Record *record, Text *out);

// From the first of the values in the text to the last. Named ones may stand in any order.
Span record_values_span(const RecordValue *values, int count);
Span record_line_span(const Record *record, const RecordLine *line);

#endif

// The structure that the reader saw: each line of the format, and the values on it.
#ifndef SNAKEDICE_RECORD_H
#define SNAKEDICE_RECORD_H

#include "format/format.h"
#include "format/source.h"

typedef struct {
    const Field *field;
    Range stated;
    int value;        // a word is its place among the field's words
    bool starts_line; // of the text, which need not be a line of the format
    Span span;
} RecordValue;

typedef struct {
    const FormatLine *format;
    int group;
    int row;  // among the lines of its list
    int item; // the same, as the user counts them; 0 if it is no item
    int first_value;
    int value_count;
} RecordLine;

// Empty when zeroed.
typedef struct {
    int value_count;
    int line_count;
    RecordValue *values;
    RecordLine *lines;
    Memory value_memory;
    Memory line_memory;
} Record;

static inline void record_clear(Record *record) {
    record->value_count = record->line_count = 0;
}

// These may move the record's arrays.
void record_add_line(Record *record, RecordLine line);

// The caller fills it in, which is quicker than copying one.
RecordValue *record_add_value(Record *record);
void record_copy(Record *record, const Record *from);

// The input as the judge would give it.
void record_write(const Record *record, Text *out);

// From the first of the values in the text to the last. Named ones may stand in any order.
Span record_values_span(const RecordValue *values, int count);
Span record_line_span(const Record *record, const RecordLine *line);

#endif

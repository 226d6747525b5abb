// Builds a recording event by event, as a recorder would. There is one at a time.
#ifndef SNAKEDICE_TEST_RECORDED_H
#define SNAKEDICE_TEST_RECORDED_H

#include "debugger/recording.h"

void emit_begin(void);

// Loads what has been emitted, at moment 0. It lasts until the next call.
Recording *recorded(void);
Recording *recorded_at_end(void);
const int32_t *emitted_words(size_t *count);

void emit_word(int32_t word);
void emit_line(int line);
void emit_site(int line, int col);

// From the start of one line to the end of another.
void emit_loop(int head_line, int end_line);

// Returns its frame.
int emit_call(const char *name);
void emit_result(int value);
void emit_return(void);

// `text` is ASCII. Each is made only once.
int emit_text(const char *text);

int emit_new(ObjectKind kind, int length, Value fill);
void emit_set(int object, int index, Value value);
void emit_insert(int object, int index, Value value);
void emit_remove(int object, int index);
void emit_field(int object, const char *name, Value value);

// A list of lists, which are the next objects after it.
int emit_grid(int rows, int cols, Value fill);
int emit_pair(int first, int second);

static inline int row_of_grid(int grid, int row) {
    return grid + 1 + row;
}

static inline Value integer_value(int number) {
    return (Value){TAG_INTEGER, number};
}

static inline Value object_value(int object) {
    return (Value){TAG_OBJECT, object};
}

static inline Value string_value(const char *text) {
    return (Value){TAG_STRING, emit_text(text)};
}

#endif

// Builds text. The core has no printf, which keeps the wasm small.
#ifndef SNAKEDICE_TEXT_H
#define SNAKEDICE_TEXT_H

#include "base/range.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// `data` always ends in a NUL. A zeroed text has none until it is cleared or added to, and then
// grows to fit. One over a buffer drops what does not fit, and `overflowed` says so.
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
    bool is_fixed;
    bool overflowed;
} Text;

Text text_over(char *buffer, size_t capacity);
void text_clear(Text *text);

// Frees a text that grows, and leaves it zeroed.
void text_release(Text *text);

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add_char(Text *text, char character);
void text_add_int(Text *text, int64_t number);
void text_add_code_point(Text *text, uint32_t code_point);

// One line of numbers with single spaces between them.
void text_add_line(Text *text, const int *numbers, int count);
#define TEXT_ADD_LINE(text, ...) \
    text_add_line((text), (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

// A piece of a longer string, with no NUL of its own.
typedef struct {
    const char *data;
    size_t length;
} Slice;

static inline Slice text_slice(const Text *text) {
    return (Slice){text->data, text->length};
}

void text_set(Text *text, Slice contents);

Slice slice_of(const char *string);
bool same_slice(Slice first, Slice second);
bool slice_equals(Slice slice, const char *string);

bool slice_contains(Slice slice, const char *string);

// Takes `count` bytes off the front of `rest`, or as many as it has.
Slice slice_take(Slice *rest, size_t count);

// Takes what precedes `separator` off the front of `rest`, or all of it if there is none.
Slice slice_cut(Slice *rest, char separator);

// Takes the next token off the front of `rest`. It is empty if only white space is left.
Slice next_token(Slice *rest);

int count_tokens(Slice text);

// Takes a token off the front of `rest`. Two that it accepts can be subtracted without overflow.
bool take_integer(Slice *rest, int *number);

// Accepts decimal digits only.
bool slice_to_number(Slice slice, uint32_t largest, uint32_t *number);

#endif

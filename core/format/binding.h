// Where each field of a format is kept in a problem's own input struct.
#ifndef SNAKEDICE_BINDING_H
#define SNAKEDICE_BINDING_H

#include "format/format.h"

// Each problem defines this struct for itself. All other code only passes pointers to it.
typedef struct Input Input;

enum { BINDING_MAX_INDEXES = 2 };

// A word is kept as its place among the field's words.
typedef struct {
    const char *field;
    size_t offset;
    size_t size;
    struct {
        size_t stride;
        size_t length;
    } indexes[BINDING_MAX_INDEXES]; // the outermost first
    bool is_board;                  // then `rows` and `cols`, two ints, stand before its cells
    const char *fault; // the note for a value that is none of its alternatives, if it has its own
} Binding;

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are members, not expressions
#define SIZE_IN_INPUT(member) sizeof(((Input *)0)->member)
#define INDEX_OF(array) \
    { SIZE_IN_INPUT(array[0]), SIZE_IN_INPUT(array) / SIZE_IN_INPUT(array[0]) }
#define BOUND(name, member) \
    .field = (name), .offset = offsetof(Input, member), .size = SIZE_IN_INPUT(member)

// Each goes in braces, where `.fault` may follow it: {BIND_ITEMS("turn_letter", turns, letter)}.
#define BIND(name, member) BOUND(name, member)
#define BIND_ARRAY(name, array) BOUND(name, array[0]), .indexes = {INDEX_OF(array)}
#define BIND_ITEMS(name, array, member) BOUND(name, array[0].member), .indexes = {INDEX_OF(array)}
#define BIND_GRID(name, array) \
    BOUND(name, array[0][0]), .indexes = {INDEX_OF(array), INDEX_OF(array[0])}
#define BIND_BOARD(name, board) BIND_GRID(name, board.at), .is_board = true

// An array in each item of `array`, for a field that repeats within groups or within lines.
#define BIND_NESTED(name, array, inner) \
    BOUND(name, array[0].inner[0]), .indexes = {INDEX_OF(array), INDEX_OF(array[0].inner)}
// NOLINTEND(bugprone-macro-parentheses)

// By the field's index.
typedef struct {
    Binding of[FORMAT_MAX_FIELDS];
} Bindings;

// `listed` ends with an empty entry. A board also binds the fields that are its sides. It is fatal
// if a field is left unbound, or if an input that can be read would not fit.
void bindings_resolve(Bindings *bindings, const Format *format, const Binding *listed);

int binding_load(const Bindings *bindings, const Input *input, const Place *place);
void binding_store(const Bindings *bindings, Input *input, const Place *place, int value);

// Tells the line's board, if it has one, its size.
void binding_size_board(const Bindings *bindings, Input *input, const FormatLine *line,
                        const FieldValues *values);

// The values of the fields that come once.
FieldValues bound_values(const Format *format, const Bindings *bindings, const Input *input);

#endif

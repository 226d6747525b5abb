// Where each field of a format is kept in a problem's own input struct.
#ifndef SNAKEDICE_BINDING_H
#define SNAKEDICE_BINDING_H

#include "format/format.h"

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
    const char *fault;              // the note for a value that is none of its words, if its own
} Binding;

// By the field's index.
typedef struct {
    Binding of[FORMAT_MAX_FIELDS];
} Bindings;

// `listed` ends with an empty entry. A board also binds the fields that are its sides. It is fatal
// if a field is left unbound, or if an input that can be read would not fit.
void bindings_resolve(Bindings *bindings, const Format *format, const Binding *listed);

int binding_load(const Bindings *bindings, const void *input, const Place *place);
void binding_store(const Bindings *bindings, void *input, const Place *place, int value);

// Tells the line's board, if it has one, its size.
void binding_size_board(const Bindings *bindings, void *input, const FormatLine *line,
                        const FieldValues *values);

// The values of the fields that come once.
FieldValues bound_values(const Format *format, const Bindings *bindings, const void *input);

#endif

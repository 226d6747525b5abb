// Writes an input of a format as canonical text.
#ifndef SNAKEDICE_WRITE_H
#define SNAKEDICE_WRITE_H

#include "format/binding.h"

// Gives the value at a place. `values` holds those before it.
typedef int ValueSource(void *context, const Place *place, const FieldValues *values);

// Handles all the items of `start.line`, and leaves the latest values in `values`.
typedef bool LineVisitor(void *context, Place start, FieldValues *values);

// Visits each line, and a group's once for each group. Returns false as soon as a visit does.
bool format_visit_lines(const Format *format, LineVisitor *visit, void *context);

// Asks for every value in order, and writes them unless `out` is NULL.
void format_write(const Format *format, ValueSource *source, void *context, Text *out);

void write_input(const Format *format, const Bindings *bindings, const Input *input, Text *out);

// Stores what `source` gives in a problem's input.
void fill_input(const Format *format, const Bindings *bindings, ValueSource *source, void *context,
                Input *input);

// Brings each value within what can be read, as is needed after a size has changed.
void fit_input(const Format *format, const Bindings *bindings, Input *input);

void write_value(const Field *field, int value, Text *out);

#endif

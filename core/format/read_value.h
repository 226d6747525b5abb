// Reads one value, and holds it to its field.
#ifndef SNAKEDICE_READ_VALUE_H
#define SNAKEDICE_READ_VALUE_H

#include "format/reader.h"

void read_value(Reader *reader, const Place *place);

// The place of the span's text among the field's words, or -1.
int word_index(const Reader *reader, const Field *field, Span span);
Message not_an_alternative(const Reader *reader, const Field *field);

#endif

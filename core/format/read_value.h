// Reads one value, and holds it to its field.
#ifndef SNAKEDICE_READ_VALUE_H
#define SNAKEDICE_READ_VALUE_H

#include "format/reader.h"

void read_value(Reader *reader, const Place *place);

#endif

// Inputs from the format alone. They keep every bound, but know of no other guarantee.
#ifndef SNAKEDICE_FORMAT_GENERATE_H
#define SNAKEDICE_FORMAT_GENERATE_H

#include "base/sizing.h"
#include "format/write.h"

// The context of plain_value. A released seed must give the same input for ever.
typedef struct {
    Sizing sizing;
    Random *random;
    int spread; // chosen at the first value
} PlainInput;

int plain_value(void *plain_input, const Place *place, const FieldValues *values);

// The context of boundary_value. The inputs of all indexes put each bound of a size beside each
// bound of the other sizes, with the other values all least, all greatest, or at either end.
typedef struct {
    const Format *format;
    int index;
    Random *random;
} BoundaryInput;

int boundary_count(const Format *format);
int boundary_value(void *boundary_input, const Place *place, const FieldValues *values);

#endif

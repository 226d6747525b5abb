// Parses the notation of docs/notation.md.
#ifndef SNAKEDICE_NOTATION_H
#define SNAKEDICE_NOTATION_H

#include "format/format.h"

// The phrase is "notation.ID". Lines and columns count from 1.
typedef struct {
    const char *id; // NULL if the notation is sound
    int line;
    int column;
    Slice found;
} NotationFault;

NotationFault notation_parse(Format *format, Slice notation);

#endif

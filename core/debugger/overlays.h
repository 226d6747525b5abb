// The positions and lists of cells among the variables, which can be laid over a grid.
#ifndef SNAKEDICE_OVERLAYS_H
#define SNAKEDICE_OVERLAYS_H

#include "base/json.h"
#include "debugger/extents.h"
#include "debugger/subscripts.h"
#include "debugger/variables.h"

// Writes the array "overlays". Each has a name, "isList", "isSuggested" and "cells".
void write_overlays(Json *json, const Recording *recording, const Extents *extents,
                    const Subscripts *subscripts, const Visibles *visibles);

#endif

// Lists every way in which the variables that can be seen at a visit might be read.
#ifndef SNAKEDICE_INVENTORY_H
#define SNAKEDICE_INVENTORY_H

#include "debugger/compare/projection.h"

enum { MOST_PROJECTIONS = 1500 };

typedef struct {
    int count;
    Projection projections[MOST_PROJECTIONS];
} Inventory;

// Adds those at the recording's present moment. With no `sides`, it lists no grids.
// `inset` is that of Compared.
void inventory_add(Inventory *inventory, const Recording *recording, int frame, const Cell *sides,
                   Cell inset);

#endif

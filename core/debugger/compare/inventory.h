// Lists every way in which the variables that can be seen at a visit might be read.
#ifndef SNAKEDICE_INVENTORY_H
#define SNAKEDICE_INVENTORY_H

#include "debugger/compare/projection.h"

enum { MOST_PROJECTIONS = 1500, MOST_LISTED_PATHS = 600 };

typedef struct {
    int count;
    Projection projections[MOST_PROJECTIONS];
    int path_count; // those whose projections are listed
    Path paths[MOST_LISTED_PATHS];
} Inventory;

// Adds those at the recording's present moment. With no `sides`, it lists no grids.
void inventory_add(Inventory *inventory, const Recording *recording, int frame, const Cell *sides);

#endif

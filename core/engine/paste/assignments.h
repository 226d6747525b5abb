// A line on which each value has a name of its own: "N=3, M=4".
#ifndef SNAKEDICE_ASSIGNMENTS_H
#define SNAKEDICE_ASSIGNMENTS_H

#include "engine/paste/stretch.h"

// Gives the names and values their roles, if the stretch holds nothing else.
bool assign_assignments(Stretch stretch);

#endif

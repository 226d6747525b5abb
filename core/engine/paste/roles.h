// Tells the data in a paste from its decoration, one line at a time, in linear time.
#ifndef SNAKEDICE_ROLES_H
#define SNAKEDICE_ROLES_H

#include "engine/problem.h"

// Line numbers and whole lines that already have a role other than data keep it.
void assign_roles(Source *source, const Problem *problem);

#endif

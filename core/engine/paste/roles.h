// Tells the data in a paste from its decoration, one line at a time, in linear time.
#ifndef SNAKEDICE_ROLES_H
#define SNAKEDICE_ROLES_H

#include "base/problem.h"

void assign_roles(Source *source, const Problem *problem);

#endif

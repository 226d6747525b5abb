#ifndef SNAKEDICE_REGISTRY_H
#define SNAKEDICE_REGISTRY_H

#include "base/problem.h"

Problems all_problems(void);

// NULL if no problem has that id.
const Problem *find_problem(Slice id);

#endif

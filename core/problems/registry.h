#ifndef SNAKEDICE_REGISTRY_H
#define SNAKEDICE_REGISTRY_H

#include "base/judging.h"

Problems all_problems(void);

// NULL if no problem has that id.
const Problem *find_problem(Slice id);

const Judging *judging_of(const Problem *problem);

#endif

// The problems of list.txt.
#ifndef SNAKEDICE_REGISTRY_H
#define SNAKEDICE_REGISTRY_H

#include "judge/judging.h"

Problems all_problems(void);

// NULL if no problem has that id.
static inline const Problem *find_problem(Slice id) {
    Problems problems = all_problems();
    for (int index = 0; index < problems.count; index++) {
        if (slice_equals(id, problems.list[index]->id)) {
            return problems.list[index];
        }
    }
    return NULL;
}

// It is fatal if the problem is not one of them.
const Judging *judging_of(const Problem *problem);

#endif

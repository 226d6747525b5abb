// Apart from registry.c, so that a host that does not judge links none of this.
#include "problems/registry.h"

#define PROBLEM(name) extern const Judging name##_judging;
#include "problem_list.h"
#undef PROBLEM

const Judging *judging_of(const Problem *problem) {
    static const Judging *const judgings[] = {
#define PROBLEM(name) &name##_judging,
#include "problem_list.h"
#undef PROBLEM
    };
    for (int index = 0; index < COUNT_OF(judgings); index++) {
        if (judgings[index]->problem == problem) {
            return judgings[index];
        }
    }
    fatal("no judge is listed for the problem", problem->id);
}

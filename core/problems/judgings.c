// Apart from registry.c, so that a host that does not judge links none of this.
#include "problems/registry.h"

#define PROBLEM(name) extern const Judging name##_judging;
#include "problems/list.h"
#undef PROBLEM

const Judging *judging_of(const Problem *problem) {
    static const Judging *const judgings[] = {
#define PROBLEM(name) &name##_judging,
#include "problems/list.h"
#undef PROBLEM
    };
    int index = 0;
    while (index + 1 < COUNT_OF(judgings) && judgings[index]->problem != problem) {
        index++;
    }
    return judgings[index];
}

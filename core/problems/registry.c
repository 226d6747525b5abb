#include "problems/registry.h"

#define PROBLEM(name) extern const Problem name##_problem;
#include "problems/list.h"
#undef PROBLEM

static const Problem *const problems[] = {
#define PROBLEM(name) &name##_problem,
#include "problems/list.h"
#undef PROBLEM
};

Problems all_problems(void) {
    return (Problems){problems, COUNT_OF(problems)};
}

const Problem *find_problem(Slice id) {
    for (int index = 0; index < COUNT_OF(problems); index++) {
        if (slice_equals(id, problems[index]->id)) {
            return problems[index];
        }
    }
    return NULL;
}

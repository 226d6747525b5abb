#include "problems/registry.h"

#define PROBLEM(name) extern const Problem name##_problem;
#include "problem_list.h"
#undef PROBLEM

static const Problem *const problems[] = {
#define PROBLEM(name) &name##_problem,
#include "problem_list.h"
#undef PROBLEM
};

Problems all_problems(void) {
    return (Problems){problems, COUNT_OF(problems)};
}

#include "engine/writing.h"

#include "format/write.h"

void problem_write(const Problem *problem, Input *input, Text *out) {
    if (problem->repair) {
        problem->repair(input);
    }
    write_input(problem_format(problem), problem_bindings(problem), input, out);
}

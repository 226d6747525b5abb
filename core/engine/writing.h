#ifndef SNAKEDICE_WRITING_H
#define SNAKEDICE_WRITING_H

#include "engine/problem.h"

// Repairs an input that was edited or generated, and writes it as canonical text.
void problem_write(const Problem *problem, Input *input, Text *out);

#endif

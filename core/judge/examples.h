// The page's examples, which core/cmake/embed_examples.cmake turns into C at build time.
#ifndef SNAKEDICE_EXAMPLES_H
#define SNAKEDICE_EXAMPLES_H

#include "base/problem.h"

// Their inputs, with a slash for each line break, and then NULL.
const char *const *examples_of(const Problem *problem);

#endif

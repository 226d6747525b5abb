#ifndef SNAKEDICE_FUZZ_H
#define SNAKEDICE_FUZZ_H

#include "engine/run.h"

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition)                               \
    do {                                                 \
        if (!(condition)) {                              \
            fprintf(stderr, "broken: %s\n", #condition); \
            abort();                                     \
        }                                                \
    } while (0)

// `run` is NULL unless `code` is also a valid input.
void check_recording(Slice code, Slice events, Run *run);

// After a NUL, the bytes are an input and samples. Before it, they are a format.
void check_free_problem(Slice bytes);

#endif

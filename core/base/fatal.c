#include "base/fatal.h"

#include <stdio.h>
#include <stdlib.h>

void fatal(const char *fault, const char *subject) {
#ifdef __wasm__
    (void)fault;
    (void)subject;
    __builtin_trap();
#else
    fprintf(stderr, "snakedice: %s: %s\n", fault, subject);
    abort();
#endif
}

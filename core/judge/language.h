// The languages that students submit in, and what the original judge allows each.
#ifndef SNAKEDICE_LANGUAGE_H
#define SNAKEDICE_LANGUAGE_H

#include "judge/judging.h"

typedef enum {
    LANGUAGE_C,
    LANGUAGE_CPP,
    LANGUAGE_PYTHON,
    LANGUAGE_JAVA,
    LANGUAGE_JAVASCRIPT,
    LANGUAGE_OTHER
} Language;

typedef struct {
    int milliseconds;
    int megabytes;
} Limits;

// By the extension, in either case.
Language language_of_file(const char *name);
Language language_named(Slice name);
const char *language_name(Language language);

// PyPy is allowed this much more memory than CPython.
enum { PYPY_EXTRA_MEGABYTES = 96 };

// A program in an unknown language gets the most that any is allowed.
Limits limits_for(const Judging *judging, Language language);

#endif

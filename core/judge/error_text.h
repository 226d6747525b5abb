// Reads what a compiler or a runtime printed about a failure.
#ifndef SNAKEDICE_ERROR_TEXT_H
#define SNAKEDICE_ERROR_TEXT_H

#include "base/text.h"

enum { ERROR_MAX_NAME_BYTES = 64 };

typedef struct {
    const char *id;                  // of a remark, or NULL if the failure is not a common one
    char name[ERROR_MAX_NAME_BYTES]; // that it is about
    char home[ERROR_MAX_NAME_BYTES]; // the header or package that has the name
} BuildFailure;

// Of the first error only, since later ones often follow from it.
BuildFailure recognise_build_failure(Slice errors);

// The line of the student's file that an error or a stack trace points at, or 0.
int error_line(Slice errors, const char *file_name);

#endif

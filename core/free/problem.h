// A problem that a user brings. It has no rules, and perhaps a format.
#ifndef SNAKEDICE_FREE_PROBLEM_H
#define SNAKEDICE_FREE_PROBLEM_H

#include "engine/reading.h"
#include "free/guarantees.h"

enum { FREE_MAX_VALUES = 300000, FREE_MAX_BYTES = 2 << 20 };

// Why a format is refused. The phrase is "notation.ID", and the span is in the notation.
typedef struct {
    Message message; // has no id if the format is sound
    Span span;
    char found[SOURCE_QUOTE_BYTES];
} FormatFault;

// It points into itself, so it cannot be copied. Zero it before its first use.
typedef struct {
    Problem problem;
    ParsedFormat parsed;
    Guarantees guarantees;
    FormatFault fault;
    Source notation;
} FreeProblem;

// A blank notation gives a problem with no format, as does one that is refused. Returns false for
// that, and `fault` says why.
bool free_problem_open(FreeProblem *free, Slice notation, Reading *reading);

static inline bool problem_is_free(const Problem *problem) {
    return problem_format(problem)->guarantees != NULL;
}

static inline bool problem_has_format(const Problem *problem) {
    return problem_format(problem)->line_count > 0;
}

#endif

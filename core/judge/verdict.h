// What one run of a program amounts to.
#ifndef SNAKEDICE_VERDICT_H
#define SNAKEDICE_VERDICT_H

#include "base/text.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_RUNTIME_ERROR,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_OUTPUT_LIMIT,
    VERDICT_COMPILE_ERROR,
    VERDICT_COUNT
} Verdict;

// The kind of crash, as far as the error output tells.
typedef enum { CAUSE_UNTOLD, CAUSE_INDEX, CAUSE_DEPTH, CAUSE_OTHER } Cause;

enum { VERDICT_MAX_OUTPUT_BYTES = 1 << 20 };

// What a host saw.
typedef struct {
    Verdict ending; // accepted if the program ended well, whatever it printed
    Slice output;
    Slice errors;
    int status;       // the exit code, or minus the signal
    int milliseconds; // that it is charged, which leaves out waiting on a busy machine
    bool is_unknown;  // the host could not run it, and the rest says nothing
    bool warm;        // it ran in a runtime that is kept between cases
} Execution;

typedef struct {
    Verdict verdict;
    Cause cause;
    uint64_t output; // its fingerprint
} Behaviour;

Behaviour behaviour_of(const Execution *execution, Slice expected);

// A search that explodes meets the time or the memory limit, whichever comes first.
static inline bool is_exhaustion(Verdict verdict) {
    return verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT;
}

bool fails_alike(Behaviour first, Behaviour second);

// Equal for texts with the same tokens, however they are spaced.
uint64_t fingerprint(Slice text);

// The first token that differs. Where a text has ended, its token is empty and at its end.
typedef struct {
    int index; // from 0, or -1 if the texts agree
    Slice expected;
    Slice actual;
} Difference;

Difference first_difference(Slice expected, Slice actual);

const char *verdict_name(Verdict verdict);

// Returns false, and leaves `verdict` alone, if none has that name.
bool verdict_named(Slice name, Verdict *verdict);

#endif

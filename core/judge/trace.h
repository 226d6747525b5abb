// A program's own account of its steps: lines of "TRACE" and a few numbers on standard error.
#ifndef SNAKEDICE_TRACE_H
#define SNAKEDICE_TRACE_H

#include "engine/phrases.h"
#include "engine/run.h"
#include "judge/language.h"
#include "judge/verdict.h"

typedef enum {
    DIVERGENCE_UNTRACED,
    DIVERGENCE_NONE,
    DIVERGENCE_DIFFERS,
    DIVERGENCE_MISSING, // the program has no line for a step
    DIVERGENCE_GOES_ON, // it has one after the run is over
    DIVERGENCE_OUTLIVES // it has one for the step within which the run ends
} DivergenceKind;

typedef struct {
    const Trace *trace;
    DivergenceKind kind;
    int step;
    int expected[TRACE_MAX_FIELDS];
    int actual[TRACE_MAX_FIELDS]; // numbered as the statement does
} Divergence;

typedef struct {
    Slice errors;
    Verdict verdict;
    bool prints_trace; // its source has a TRACE line, so that printing none is a difference too
} TracedRun;

Divergence trace_compare(const Judging *judging, const Input *input, TracedRun run, Memory *memory);

// The sentence on a divergence that is not DIVERGENCE_UNTRACED.
void divergence_write(const Divergence *divergence, Phrases phrases, Text *out);

// "divergence", if the program printed a trace.
void report_divergence(const Divergence *divergence, Phrases phrases, Json *json);

enum { TRACE_MAX_STATEMENT_BYTES = 256 };

// The debug line for a student to paste. Writes nothing if the problem has no trace.
void trace_statement(const Judging *judging, Language language, Text *out);

#endif

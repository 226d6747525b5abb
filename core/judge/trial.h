// One run that the judge asks of its host, and what came of it.
#ifndef SNAKEDICE_TRIAL_H
#define SNAKEDICE_TRIAL_H

#include "judge/shrink.h"
#include "judge/verdict.h"

enum { TRIAL_KEPT_OUTPUT_BYTES = 8 * 1024, TRIAL_KEPT_ERROR_BYTES = 4 * 1024 };

typedef enum { TRIAL_WAITING, TRIAL_RUNNING, TRIAL_ENDED } TrialState;

typedef struct {
    // For the host.
    int ticket;
    Case test;
    int limit_milliseconds;
    bool must_be_plain; // a fresh process, not a warm runtime

    TrialState state;
    bool is_retried; // it failed in a warm runtime, and is being run again
    SearchPosition position;
    Behaviour behaviour;
    bool was_warm;
    int status;
    int milliseconds;
    size_t output_length;
    size_t errors_length;
    bool is_output_cut;
    char output[TRIAL_KEPT_OUTPUT_BYTES];
    char errors[TRIAL_KEPT_ERROR_BYTES];
} Trial;

// Of long error output it keeps the start and the end, since runtimes name the error at either.
void trial_end(Trial *trial, const Execution *execution);

// A plain assignment would share the memory of the case.
void trial_copy(Trial *trial, const Trial *from);

static inline Slice trial_output(const Trial *trial) {
    return (Slice){trial->output, trial->output_length};
}

static inline Slice trial_errors(const Trial *trial) {
    return (Slice){trial->errors, trial->errors_length};
}

#endif

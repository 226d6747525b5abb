// One run that the judge asks of its host, and what came of it.
#ifndef SNAKEDICE_TRIAL_H
#define SNAKEDICE_TRIAL_H

#include "judge/extra_output.h"
#include "judge/schedule.h"
#include "judge/shrink.h"
#include "judge/verdict.h"

enum { TRIAL_KEPT_OUTPUT_BYTES = 8 * 1024, TRIAL_KEPT_ERROR_BYTES = 4 * 1024 };

typedef enum { TRIAL_WAITING, TRIAL_RUNNING, TRIAL_ENDED } TrialState;

// Why an input is set aside.
typedef enum {
    REASON_CRASHED, // these four are the reference's
    REASON_HUNG,
    REASON_SILENT,
    REASON_CHANGED, // it gave another answer the second time
    REASON_UNGENERATED,
    REASON_REPEATED,
    REASON_COUNT
} Reason;

typedef struct {
    // For the host, which runs the program `test.next` on `test.input`.
    int ticket;
    Case test;
    int limit_milliseconds;
    bool must_be_plain; // a fresh process, not a warm runtime

    TrialState state;
    bool is_retried; // it failed in a warm runtime, and is being run again
    SearchPosition position;
    Schedule schedule; // as it stood after this case was drawn
    Behaviour behaviour;
    OutputShape shape; // of a wrong answer
    bool has_extra_space;
    bool was_warm;
    bool is_unknown; // the run says nothing of the answer. It counts as no failure, and as no pass
    ProgramRole stopped_by; // the program that left it unknown
    Reason reason;          // if that is not the student's
    int student_limit;      // while another program has it
    int status;
    int milliseconds;
    size_t output_length;
    size_t answer_length;
    size_t errors_length;
    char output[TRIAL_KEPT_OUTPUT_BYTES];
    char answer[TRIAL_KEPT_OUTPUT_BYTES]; // the part of the output that was judged
    char errors[TRIAL_KEPT_ERROR_BYTES];
} Trial;

// Of long error output it keeps the start and the end, since runtimes name the error at either.
void trial_end(Trial *trial, const Execution *execution, AnswerPart part);

// A plain assignment would share the memory of the case.
void trial_copy(Trial *trial, const Trial *from);

static inline Slice trial_output(const Trial *trial) {
    return (Slice){trial->output, trial->output_length};
}

static inline Slice trial_answer(const Trial *trial) {
    return (Slice){trial->answer, trial->answer_length};
}

static inline Slice trial_errors(const Trial *trial) {
    return (Slice){trial->errors, trial->errors_length};
}

#endif

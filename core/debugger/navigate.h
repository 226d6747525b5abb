// Where each kind of move leads in a recording. None of them seeks.
#ifndef SNAKEDICE_NAVIGATE_H
#define SNAKEDICE_NAVIGATE_H

#include "debugger/recording.h"

typedef enum {
    STRIDE_LINE, // into calls too
    STRIDE_OVER, // a line, passing over its calls
    STRIDE_OUT,  // to the caller
    STRIDE_PASS, // of the innermost loop, which may be a caller's. Outside any, to the nearest one
    STRIDE_COUNT
} Stride;

// `way` is 1 or -1. It stops at the ends of the recording.
int moment_after_stride(const Recording *recording, int moment, Stride stride, int way);

// After the line's last run comes its first. -1 if it never runs.
int next_run_of_line(const Recording *recording, int moment, int line);

#endif

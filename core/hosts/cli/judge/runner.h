// Runs a program on one input at a time, in a fresh process or in a warm runtime.
//
// Its standard streams are files, as on the original judge, so a program that never reads or never
// stops writing cannot block us.
//
// A warm runtime (core/hosts/runtimes) has the same three files, and two pipes. It writes "ready"
// on descriptor 4. Then for each byte on descriptor 3 it runs the program, and writes a line with
// the exit status, the peak memory in kilobytes and, if a child ran it, that child's processor time
// in microseconds. If it cannot, it exits.
#ifndef SNAKEDICE_RUNNER_H
#define SNAKEDICE_RUNNER_H

#include "hosts/cli/judge/launch.h"
#include "hosts/cli/judge/watchdog.h"

enum { RUNNER_KEPT_ERROR_BYTES = 1 << 20 };

typedef struct {
    JobSlot *slot;
    const Launch *serving; // what the warm runtime was started with, while there is one
    int to_server;
    int from_server;
    int server_failures;
    char output[VERDICT_MAX_OUTPUT_BYTES];
    char errors[RUNNER_KEPT_ERROR_BYTES];
} Runner;

// A failure leaves its cause in errno.
bool runner_open(Runner *runner, JobSlot *slot, const Scratch *scratch);
void runner_close(Runner *runner);

// Call it on the thread that ran the warm cases, whose end would kill the runtime.
void runner_stop_server(Runner *runner);

// Returns 0, or why the program could not be started. The execution lasts until the next run.
int runner_run(Runner *runner, const Launch *launch, Slice input, Limits limits,
               Execution *execution);

// Returns false if the runtime could not run the case, which a fresh process then must.
bool runner_run_warm(Runner *runner, const Launch *server, Slice input, Limits limits,
                     Execution *execution);

#endif

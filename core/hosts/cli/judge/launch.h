// Starts a process in a group of its own. No shell is involved.
#ifndef SNAKEDICE_LAUNCH_H
#define SNAKEDICE_LAUNCH_H

#include "hosts/cli/judge/scratch.h"

#include <sys/types.h>

enum { LAUNCH_MAX_FILES = 5 };

typedef struct {
    const char *path; // NULL if there is nothing to start
    const char *const *words;
    const char *const *environment;
    const char *folder;  // NULL to stay in ours
    int stack_megabytes; // 0 for the same as every program
    int stop_signal;     // if not 0, it gets this at its time limit, and a moment to answer
} Launch;

// `files` become its descriptors from 0 up, as far as the first -1. Its id is in `*pid` before
// its group exists, so that the watchdog does not kill it as an orphan. Returns 0, or why it did
// not start.
int launch_start(const Launch *launch, const int files[LAUNCH_MAX_FILES], volatile pid_t *pid);

// Looks through PATH, unless the name has a slash.
bool find_program(const char *name, char path[SCRATCH_MAX_PATH]);

#endif

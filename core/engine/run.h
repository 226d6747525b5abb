// Plays an input and moves through its steps. No trace is stored: a seek replays from the nearest
// of a few dozen checkpoints.
#ifndef SNAKEDICE_RUN_H
#define SNAKEDICE_RUN_H

#include "base/problem.h"

enum { RUN_MAX_CHECKPOINTS = 64, RUN_MAX_ANSWER_BYTES = 32 * 1024 };

typedef struct {
    _Alignas(max_align_t) unsigned char bytes[PROBLEM_MAX_INPUT_BYTES];
} InputMemory;

typedef struct {
    _Alignas(max_align_t) unsigned char bytes[PROBLEM_MAX_STATE_BYTES];
} StateMemory;

typedef struct {
    const Problem *problem;
    const void *input;
    int last_step;
    int step;
    StateMemory state;
    char answer[RUN_MAX_ANSWER_BYTES];

    int interval; // checkpoint i is step i * interval
    StateMemory checkpoints[RUN_MAX_CHECKPOINTS];
} Run;

// Plays to the end, which gives `last_step` and `answer`, and stays there. `input` must outlive
// the run.
void run_open(Run *run, const Problem *problem, const void *input);

// The same, with a call after each step, so that looking at them all needs no second run.
typedef void RunWatcher(const Run *run, void *context);
void run_open_watched(Run *run, const Problem *problem, const void *input, RunWatcher *watcher,
                      void *context);

void run_start(const Problem *problem, const void *input, StateMemory *state);

// The answer alone, with no checkpoints.
void run_to_answer(const Problem *problem, const void *input, StateMemory *state, Text *answer);

// A step outside the run goes to its nearer end.
void run_seek(Run *run, int step);

#endif

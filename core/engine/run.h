// Plays an input and moves through its steps. No trace is stored: a seek replays from the nearest
// of a few dozen checkpoints, or of fewer if the state is large.
#ifndef SNAKEDICE_RUN_H
#define SNAKEDICE_RUN_H

#include "engine/problem.h"

// Zero it before its first use. It keeps its memory for the next.
typedef struct {
    const Problem *problem;
    const Input *input;
    int last_step;
    int step;
    State *state;
    Text answer;

    int interval; // checkpoint i is step i * interval
    Memory state_memory;
    Memory checkpoints;
} Run;

// Plays to the end, which gives `last_step` and `answer`, and stays there. `input` must outlive
// the run.
void run_open(Run *run, const Problem *problem, const Input *input);

// The same, with a call after each step, so that looking at them all needs no second run.
typedef void RunWatcher(const Run *run, void *context);
void run_open_watched(Run *run, const Problem *problem, const Input *input, RunWatcher *watcher,
                      void *context);

// Each returns the state, which is in `memory`: at step 0, or at the end with no checkpoints.
State *run_start(const Problem *problem, const Input *input, Memory *memory);
State *run_to_answer(const Problem *problem, const Input *input, Memory *memory, Text *answer);

// A step outside the run goes to its nearer end.
void run_seek(Run *run, int step);

#endif

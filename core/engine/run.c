#include "engine/run.h"

#include <string.h>

enum { FIRST_INTERVAL = 16 };

static void copy_state(const Run *run, StateMemory *to, const StateMemory *from) {
    memcpy(to->bytes, from->bytes, run->problem->state_size);
}

// The length of a run is not known in advance, so when the checkpoints fill up, every other one
// is dropped.
static void keep_checkpoint(Run *run) {
    if (run->step / run->interval == RUN_MAX_CHECKPOINTS) {
        for (int kept = 1, from = 2; from < RUN_MAX_CHECKPOINTS; kept++, from += 2) {
            copy_state(run, &run->checkpoints[kept], &run->checkpoints[from]);
        }
        run->interval *= 2;
    }
    copy_state(run, &run->checkpoints[run->step / run->interval], &run->state);
}

void run_start(const Problem *problem, const void *input, StateMemory *state) {
    memset(state->bytes, 0, problem->state_size);
    problem->start(input, state->bytes);
}

void run_to_answer(const Problem *problem, const void *input, StateMemory *state, Text *answer) {
    run_start(problem, input, state);
    while (problem->step(input, state->bytes)) {
    }
    problem->answer(input, state->bytes, answer);
}

void run_open(Run *run, const Problem *problem, const void *input) {
    run_open_watched(run, problem, input, NULL, NULL);
}

void run_open_watched(Run *run, const Problem *problem, const void *input, RunWatcher *watcher,
                      void *context) {
    run->problem = problem;
    run->input = input;
    run->interval = FIRST_INTERVAL;
    run_start(problem, input, &run->state);
    for (run->step = 0;; run->step++) {
        if (run->step % run->interval == 0) {
            keep_checkpoint(run);
        }
        if (watcher && run->step > 0) {
            watcher(run, context);
        }
        if (!problem->step(input, run->state.bytes)) {
            break;
        }
    }
    run->last_step = run->step;
    Text answer = text_over(run->answer, sizeof run->answer);
    problem->answer(input, run->state.bytes, &answer);
}

void run_seek(Run *run, int step) {
    step = step < 0 ? 0 : step;
    step = step > run->last_step ? run->last_step : step;
    int checkpoint = step / run->interval;
    if (step < run->step || checkpoint * run->interval > run->step) {
        copy_state(run, &run->state, &run->checkpoints[checkpoint]);
        run->step = checkpoint * run->interval;
    }
    for (; run->step < step; run->step++) {
        run->problem->step(run->input, run->state.bytes);
    }
}

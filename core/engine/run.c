#include "engine/run.h"

#include <string.h>

enum { FIRST_INTERVAL = 16, MOST_CHECKPOINTS = 64, CHECKPOINT_BUDGET = 16 << 20 };

// An even number.
static int checkpoint_count(const Run *run) {
    int affordable = (int)(CHECKPOINT_BUDGET / run->problem->state_size);
    return clamped(affordable, RANGE(2, MOST_CHECKPOINTS)) / 2 * 2;
}

static void *checkpoint(const Run *run, int index) {
    return (char *)run->checkpoints.bytes + (size_t)index * run->problem->state_size;
}

static void copy_state(const Run *run, void *to, const void *from) {
    const Problem *problem = run->problem;
    size_t trailer = problem->state_size - problem->trailer_size;
    memcpy(to, from, problem_extent(problem, run->input).state);
    memcpy((char *)to + trailer, (const char *)from + trailer, problem->trailer_size);
}

// The length of a run is not known in advance, so when the checkpoints fill up, every other one
// is dropped.
static void keep_checkpoint(Run *run) {
    if (run->step / run->interval == checkpoint_count(run)) {
        for (int kept = 1; 2 * kept < checkpoint_count(run); kept++) {
            copy_state(run, checkpoint(run, kept), checkpoint(run, 2 * kept));
        }
        run->interval *= 2;
    }
    copy_state(run, checkpoint(run, run->step / run->interval), run->state);
}

State *run_start(const Problem *problem, const Input *input, Memory *memory) {
    State *state = memory_fit(memory, problem->state_size);
    memset(state, 0, problem_extent(problem, input).state);
    problem->start(input, state);
    return state;
}

State *run_to_answer(const Problem *problem, const Input *input, Memory *memory, Text *answer) {
    State *state = run_start(problem, input, memory);
    while (problem->step(input, state)) {
    }
    text_clear(answer);
    problem->answer(input, state, answer);
    return state;
}

void run_open(Run *run, const Problem *problem, const Input *input) {
    run_open_watched(run, problem, input, NULL, NULL);
}

void run_open_watched(Run *run, const Problem *problem, const Input *input, RunWatcher *watcher,
                      void *context) {
    run->problem = problem;
    run->input = input;
    run->interval = FIRST_INTERVAL;
    memory_fit(&run->checkpoints, (size_t)checkpoint_count(run) * problem->state_size);
    run->state = run_start(problem, input, &run->state_memory);
    for (run->step = 0;; run->step++) {
        if (run->step % run->interval == 0) {
            keep_checkpoint(run);
        }
        if (watcher && run->step > 0) {
            watcher(run, context);
        }
        if (!problem->step(input, run->state)) {
            break;
        }
    }
    run->last_step = run->step;
    text_clear(&run->answer);
    problem->answer(input, run->state, &run->answer);
}

void run_seek(Run *run, int step) {
    step = clamped(step, RANGE(0, run->last_step));
    int nearest = step / run->interval;
    if (step < run->step || nearest * run->interval > run->step) {
        copy_state(run, run->state, checkpoint(run, nearest));
        run->step = nearest * run->interval;
    }
    for (; run->step < step; run->step++) {
        run->problem->step(run->input, run->state);
    }
}

// The compared layers of the right run on one input, at its start and after each counted step.
#ifndef SNAKEDICE_RIGHT_RUN_H
#define SNAKEDICE_RIGHT_RUN_H

#include "judge/judging.h"

typedef struct {
    int step; // as the player numbers it
    TraceDemand demand;
    unsigned schedules; // with bit 0, since every step is in that one
    Message title;
} RightStep;

// Zero it before its first use. A step's place in `steps` is its count, and 0 is the start.
typedef struct {
    Compared compared; // of the last step that was kept
    RightStep *steps;
    int count;
    bool is_cut; // the run is too long to keep whole
    Memory step_memory;
    Memory values;
} RightRun;

void right_run_fill(RightRun *right, const Judging *judging, const Input *input);

static inline const int *right_values(const RightRun *right, int count, int layer) {
    return (const int *)right->values.bytes + (size_t)count * (size_t)right->compared.value_count +
           right->compared.layers[layer].first;
}

// Whether a program's state after it must be the right one.
static inline bool is_checked_step(const RightStep *step) {
    return step->demand == TRACE_DUE || step->demand == TRACE_OPTIONAL;
}

static inline bool ends_within_step(const RightRun *right) {
    return right->steps[right->count - 1].demand == TRACE_FINAL;
}

// The count of the next step of the schedule, or `right->count` if it has none.
int next_scheduled(const RightRun *right, int schedule, int count);
int count_scheduled(const RightRun *right, int schedule);

#endif

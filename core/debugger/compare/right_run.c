#include "debugger/compare/right_run.h"

#include "engine/run.h"

#include <string.h>

enum { MOST_STEPS = 20000, MOST_VALUES = 2000000 };

static void add_step(RightRun *right, const Judging *judging, const Input *input,
                     const State *state, RightStep step) {
    Compared *compared = &right->compared;
    *compared = (Compared){.values = compared->values};
    judging->compared(input, state, compared);
    step.schedules = compared->schedules | 1;
    step.title = compared->title;
    size_t count = (size_t)right->count++;
    right->steps = memory_fit(&right->step_memory, (count + 1) * sizeof step);
    right->steps[count] = step;
    size_t size = (size_t)compared->value_count * sizeof(int);
    char *values = memory_fit(&right->values, (count + 1) * size);
    memcpy(values + count * size, compared->values.bytes, size);
}

void right_run_fill(RightRun *right, const Judging *judging, const Input *input) {
    static Memory memory;
    State *state = run_start(judging->problem, input, &memory);
    right->count = 0;
    right->is_cut = false;
    add_step(right, judging, input, state, (RightStep){0});
    for (int step = 1; !right->is_cut && judging->problem->step(input, state); step++) {
        int traced[TRACE_MAX_FIELDS] = {0};
        TraceDemand demand = judging->trace.values(input, state, traced);
        right->is_cut =
            right->count > MOST_STEPS || right->count * right->compared.value_count > MOST_VALUES;
        if (demand != TRACE_UNCOUNTED && !right->is_cut) {
            add_step(right, judging, input, state, (RightStep){step, demand, 0, {0}});
        }
    }
}

int next_scheduled(const RightRun *right, int schedule, int count) {
    do {
        count++;
    } while (count < right->count && !(right->steps[count].schedules >> schedule & 1));
    return smaller(count, right->count);
}

int count_scheduled(const RightRun *right, int schedule) {
    int scheduled = 0;
    for (int count = 1; count < right->count; count++) {
        scheduled += (int)(right->steps[count].schedules >> schedule & 1);
    }
    return scheduled;
}

#include "jobs.h"

enum { EARLY_END, LATE_END, LATE_RETURN, ZERO_IF_TOO_LONG, ALWAYS_TAKES };

static bool step(const Input *input, State *state, MistakeState *mistake) {
    int kind = mistake->option;
    int before = state->phase;
    bool stepped = jobs_step(input, state);
    if (state->phase == JOBS_COMPARED || state->phase == JOBS_TOO_LONG) {
        int limit = input->days + 1 - (kind == EARLY_END) + (kind == LATE_END);
        jobs_compare(input, state, state->next + (kind == LATE_RETURN), state->next <= limit);
    } else if (before == JOBS_TOO_LONG && kind == ZERO_IF_TOO_LONG) {
        state->best[state->day] = 0;
    } else if (before == JOBS_COMPARED && kind == ALWAYS_TAKES) {
        jobs_decide(state, true);
    }
    return stepped;
}

const Mistake jobs_mistakes[] = {
    {"last_day_refused", "1/1 1", .step = step, .option = EARLY_END},
    {"overrun_accepted", "1/2 1", .step = step, .option = LATE_END},
    {"resumes_late", "2/1 1/1 1", .step = step, .option = LATE_RETURN},
    {"not_carried", "2/3 1/1 1", .step = step, .option = ZERO_IF_TOO_LONG},
    {"always_takes", "2/2 1/1 2", .step = step, .option = ALWAYS_TAKES},
    {0},
};

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->best[state->day];
    return state->phase == JOBS_SKIPPED || state->phase == JOBS_TOOK ? TRACE_DUE : TRACE_UNCOUNTED;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {1, input->days};
    COMPARE_GRID(compared, "best", COMPARED_GRID, sides, cell,
                 cell.col + 1 >= state->day ? state->best[cell.col + 1] : ANY_VALUE);
    compared->title = MESSAGE("day", NUMBER("day", state->day));
}

DEFINE_JUDGING(jobs, .seconds = 2, .megabytes = 512, .mistakes = jobs_mistakes,
               .trace = {{"step", "best"}, trace_values}, .compared = compared_layers);

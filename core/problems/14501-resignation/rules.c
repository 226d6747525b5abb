#include "jobs.h"

void jobs_start(const Input *input, State *state) {
    state->day = input->days + 1;
}

void jobs_compare(const Input *input, State *state, int next, bool fits) {
    state->phase = fits ? JOBS_COMPARED : JOBS_TOO_LONG;
    state->next = next;
    state->take = fits ? input->jobs[state->day - 1].pay : 0;
    state->take += next <= input->days ? state->best[next] : 0;
}

void jobs_decide(State *state, bool takes) {
    state->phase = takes ? JOBS_TOOK : JOBS_SKIPPED;
    state->best[state->day] = takes ? state->take : state->best[state->day + 1];
    state->resumes[state->day] = takes ? state->next : 0;
}

bool jobs_step(const Input *input, State *state) {
    if (state->phase == JOBS_FINISHED) {
        return false;
    }
    if (state->phase == JOBS_COMPARED || state->phase == JOBS_TOO_LONG) {
        jobs_decide(state, state->take > state->best[state->day + 1]);
    } else if (state->day > 1) {
        state->day--;
        int next = state->day + input->jobs[state->day - 1].length;
        jobs_compare(input, state, next, next <= input->days + 1);
    } else {
        // Only the jobs that are reached from day 1 stay taken.
        for (int day = 1, next = 1; day <= input->days; day++) {
            state->resumes[day] = day < next ? 0 : state->resumes[day];
            next = larger(next, state->resumes[day]);
        }
        state->phase = JOBS_FINISHED;
    }
    return true;
}

void jobs_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->best[1]);
}

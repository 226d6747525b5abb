// 14501 Resignation. Days count from 1, so day i offers jobs[i - 1].
#ifndef SNAKEDICE_JOBS_H
#define SNAKEDICE_JOBS_H

#include "judge/judging.h"

enum { JOBS_MAX_DAYS = 30, JOBS_MAX_PAY = 1000 };

struct Input {
    int days;
    struct {
        int length, pay;
    } jobs[JOBS_MAX_DAYS];
};

enum { JOBS_STARTED, JOBS_TOO_LONG, JOBS_COMPARED, JOBS_SKIPPED, JOBS_TOOK, JOBS_FINISHED };

struct State {
    int phase, day;
    int next, take; // if this day's job is taken: the next free day, and the most pay from here
    int best[JOBS_MAX_DAYS + 2];    // the most pay from each day on
    int resumes[JOBS_MAX_DAYS + 2]; // the next free day after each job that is taken, or else 0
};

void jobs_compare(const Input *input, State *state, int next, bool fits);
void jobs_decide(State *state, bool takes);

DECLARE_PROBLEM(jobs);

#endif

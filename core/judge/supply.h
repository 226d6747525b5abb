// What a free problem's generator and reference supply to a trial: its input and its answer. Where
// they fail, the input is set aside, and says nothing of the student's program.
#ifndef SNAKEDICE_JUDGE_SUPPLY_H
#define SNAKEDICE_JUDGE_SUPPLY_H

#include "judge/trial.h"
#include "judge/waits.h"

typedef struct {
    int counts[REASON_COUNT];
} SetAside;

// Zero it before its first use.
typedef struct {
    Waits waits[PROGRAM_COUNT];
    int hangs[PROGRAM_COUNT];
    SetAside set_aside; // in the search
    Trial example;      // the shortest of those, or the one whose answer changed
} Supply;

// `limits` are in milliseconds, by ProgramRole.
void supply_start(Supply *supply, const int *limits);

// For the program that the trial goes to next.
void supply_set_limit(const Supply *supply, Trial *trial);

// The trial then waits for its next program, or has ended as unknown.
void supply_take(Supply *supply, Trial *trial, const Execution *execution);
void supply_drop(Trial *trial, ProgramRole stopped_by);

// Of a trial that was stopped, or else is a repeat.
void supply_count(Supply *supply, const Trial *trial);
bool supply_has_example(const Supply *supply);

// `judged` is how many new inputs the student's program has passed.
bool supply_is_hopeless(const Supply *supply, int judged);
bool supply_is_too_poor(const Supply *supply, int judged);

const char *role_name(ProgramRole role);
const char *reason_name(Reason reason);
const char *reason_remark(Reason reason);

#endif

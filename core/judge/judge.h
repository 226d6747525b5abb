// The judge as a state machine: it gives out inputs, and is told what the program did with them.
// Hosts own the processes and the clock. Several trials may be out at once, but results count in
// the order that the trials were made, so the outcome does not depend on how many.
#ifndef SNAKEDICE_JUDGE_H
#define SNAKEDICE_JUDGE_H

#include "judge/diagnose.h"
#include "judge/trace.h"
#include "judge/trial.h"

typedef enum { STAGE_FIND, STAGE_SHRINK, STAGE_CONFIRM, STAGE_DIAGNOSE, STAGE_DONE } Stage;

enum { JUDGE_DEFAULT_CASES = 3000, JUDGE_DEFAULT_FIND_MILLISECONDS = 8000, JUDGE_WINDOW = 64 };

typedef struct {
    const Judging *judging;
    uint32_t seed;
    int cases;
    int find_milliseconds; // 0 to run every case, however long that takes
    int limit_milliseconds;
    const char *first_input; // canonical and valid, or NULL
} JudgeRequest;

// Several megabytes: keep it off the stack. Zero it before its first use.
typedef struct {
    JudgeRequest request;
    Stage stage;
    int64_t stage_began;
    int64_t now;

    int cases_run; // up to and with the first failure
    int runs;      // in every stage
    bool ran_out_of_time;
    bool is_erratic;
    bool has_failed;
    bool is_substitute; // `best` does not descend from `original`
    Trial original;
    Trial best;
    Divergence divergence; // on the input of `best`

    // Tickets from `oldest` up to `newest` are out.
    int oldest;
    int newest;
    int made; // in this stage
    bool has_made_all;
    Trial window[JUDGE_WINDOW];

    Cases cases;
    Seen seen;
    int slowest_pass;
    int warm_false_failures;

    Shrinker shrinker;
    bool waits_in_full; // a short wait has proved too short to tell a time-out

    Diagnosis diagnosis;
    Reading reading;
} Judge;

// `now` is in milliseconds, from any starting point.
void judge_start(Judge *judge, JudgeRequest request, int64_t now);

// The next trial to run, which is only good until the next call. NULL if the judge is done, or
// must first have the results of the trials that are out.
const Trial *judge_next(Judge *judge, int64_t now);

void judge_report(Judge *judge, int ticket, const Execution *execution, int64_t now);

// If not, the run can be stopped and need not be reported.
bool judge_awaits(const Judge *judge, int ticket);

Verdict judge_verdict(const Judge *judge);

// How far the present stage is, in thousandths.
int judge_progress(const Judge *judge);

const char *stage_name(Stage stage);

#endif

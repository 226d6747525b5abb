// The judge as a state machine: it gives out inputs, and is told what the program did with them.
// Hosts own the processes and the clock. Several trials may be out at once, but results count in
// the order that the trials were made, so the outcome does not depend on how many.
#ifndef SNAKEDICE_JUDGE_H
#define SNAKEDICE_JUDGE_H

#include "judge/describe.h"
#include "judge/diagnose.h"
#include "judge/nearest.h"
#include "judge/supply.h"
#include "judge/trace.h"
#include "judge/waits.h"

// Until a failure is confirmed, a stage may lead back to the first.
typedef enum {
    STAGE_FIND,
    STAGE_SEPARATE, // the answer from other output
    STAGE_REDRAW,   // a smaller failure, where there is no format to shrink it by
    STAGE_SHRINK,
    STAGE_CONFIRM,
    STAGE_DIAGNOSE,
    STAGE_DESCRIBE,
    STAGE_NEAREST,
    STAGE_DONE
} Stage;

enum { JUDGE_DEFAULT_CASES = 3000, JUDGE_DEFAULT_FIND_MILLISECONDS = 8000, JUDGE_WINDOW = 64 };

typedef struct {
    const Judging *judging;
    uint32_t seed;
    int cases;
    int find_milliseconds; // 0 to run every case, however long that takes
    int limit_milliseconds;
    int real_limit_milliseconds; // the same without a host's extra time, or 0
    const char *first_input;     // canonical and valid, or NULL
    bool prints_trace;           // its source has a TRACE line

    // For a free problem. Its first input may be any text.
    int limits_of_others[PROGRAM_COUNT]; // in milliseconds
} JudgeRequest;

// A budget is used up only when both have reached it, so a busy machine gets through no less.
typedef struct {
    int64_t began;
    int64_t charged; // what the program's runs have taken
} Stopwatch;

// The program prints more than its answer.
typedef struct {
    AnswerPart part; // where the answer is; PART_WHOLE if nothing is known of that
    bool is_only_fault;
    int cases_passed; // by the answer alone
    bool was_examined;
    int first_case;
    Trial first; // the first wrong output
    ExtraTally tally;
    Cases cases;
} ExtraOutput;

// Several megabytes: keep it off the stack. Zero it before its first use.
typedef struct {
    JudgeRequest request;
    Stage stage;
    int64_t now;
    Stopwatch of_search;
    Stopwatch of_stage;

    int cases_run; // up to and with the first failure
    int runs;      // in every stage
    int wrong_answers;
    int slowest_pass;
    Coverage coverage;
    bool has_extra_space;
    bool ran_out_of_time;
    bool has_failed;
    bool is_erratic;
    bool is_borderline; // the time-out ended, with the right answer, soon after the limit
    bool is_substitute; // `best` does not descend from `original`
    bool is_unshrunk;   // no format fits `best`
    Trial original;
    Trial best;
    Divergence divergence; // on the input of `best`
    ExtraOutput extra;

    // Tickets from `oldest` up to `newest` are out.
    int oldest;
    int newest;
    int made; // in this stage
    bool has_made_all;
    Trial window[JUDGE_WINDOW];

    Schedule schedule;
    Seen seen;
    Waits waits;
    Supply supply;
    int warm_false_failures;

    Cases redrawn;
    Shrinker shrinker;
    bool shrinks_plainly; // a warm runtime has misled the shrinker

    Diagnosis diagnosis;
    Description description;
    Nearest nearest;
    Reading reading;
} Judge;

// `now` is in milliseconds, from any starting point.
void judge_start(Judge *judge, JudgeRequest request, int64_t now);

// After a pass, goes on to as many new cases again. Returns false if there was no pass.
bool judge_continue(Judge *judge, int64_t now);

// The next trial to run, which is only good until the next call. NULL if the judge is done, or
// must first have the results of the trials that are out.
const Trial *judge_next(Judge *judge, int64_t now);

void judge_report(Judge *judge, int ticket, const Execution *execution, int64_t now);

// If not, the run can be stopped and need not be reported.
bool judge_awaits(const Judge *judge, int ticket);

Verdict judge_verdict(const Judge *judge);

// A free problem's reference or generator has left too little to go by. There is no verdict then.
bool judge_is_inconclusive(const Judge *judge);

// How far the present stage is, in thousandths.
int judge_progress(const Judge *judge);

// "find" until a failure is certain; then "shrink", "confirm", "diagnose" and "done".
const char *judge_stage_name(const Judge *judge);

#endif

// What each of the judge's stages asks for, and makes of the results. judge.c hands out the trials.
#ifndef SNAKEDICE_STAGES_H
#define SNAKEDICE_STAGES_H

#include "judge/judge.h"

typedef struct {
    const char *name;
    int milliseconds; // its budget, or 0 for none

    // The trial comes with the first wait as its limit. Returns false if there is none to make.
    bool (*make)(Judge *judge, Trial *trial);
    void (*record)(Judge *judge, const Trial *trial);

    // Every trial has been recorded. It must enter another stage.
    void (*end)(Judge *judge);
} StageRules;

const StageRules *stage_rules(Stage stage);

// Gives up the trials that are out.
void judge_enter(Judge *judge, Stage stage);

// For a free problem, the trial goes to the reference first, which must stand by its answer.
void judge_ask_reference_again(const Judge *judge, Trial *trial);

// In thousandths of `milliseconds`, which may be 0 for no end.
int stopwatch_share(const Judge *judge, Stopwatch stopwatch, int milliseconds);

// In stages_search.c: finding a failure, and telling the answer from other output.
extern const StageRules FIND_RULES, SEPARATE_RULES;
void search_start(Judge *judge);

// Takes `original` for the failure, whatever its kind.
void search_examine_failure(Judge *judge);

// `repeat` shows that `original` passes after all.
void search_resume(Judge *judge, const Trial *repeat);

// In stages_shrink.c: making the failure small, and sure.
extern const StageRules REDRAW_RULES, SHRINK_RULES, CONFIRM_RULES;
void shrinking_start(Judge *judge);

// In stages_explain.c: saying what is wrong.
extern const StageRules DIAGNOSE_RULES, DESCRIBE_RULES, NEAREST_RULES;
void explaining_start(Judge *judge);

#endif

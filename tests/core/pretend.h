// Programs that the judge can be run on without any process.
#ifndef SNAKEDICE_PRETEND_H
#define SNAKEDICE_PRETEND_H

#include "judge/findings.h"
#include "judge/remarks.h"
#include "support.h"

// Answers a trial. The execution may point into static memory.
typedef Execution Pretender(const Trial *trial, const void *context);

// A program with one variant of a catalogued mistake, or with none if `mistake` is NULL.
typedef struct {
    const Problem *problem;
    const Mistake *mistake;
    int variant;
} Culprit;

Execution printing(const char *output);

// The context is a Culprit.
Execution run_culprit(const Trial *trial, const void *context);

JudgeRequest usual_request(const Problem *problem);

// Keeps `jobs` trials out, and reports the newest first. The clock stands still.
Judge *judge_pretender(JudgeRequest request, Pretender *pretender, const void *context, int jobs);

// The ids of the mistakes that it named, each after a space.
const char *named_mistakes(const Judge *judge);

// Returns false unless the text, with a slash for each line break, is valid.
bool load_slashed(Case *made, const Problem *problem, const char *lines, Reading *reading);

// The ids of its remarks, each after a space.
const char *remarks_on(const Judge *judge);

int count_values(const Problem *problem, const char *text);

#endif

// What is said beside a verdict: messages of the group "remark".
#ifndef SNAKEDICE_REMARKS_H
#define SNAKEDICE_REMARKS_H

#include "judge/code.h"
#include "judge/error_text.h"
#include "judge/judge.h"

enum { REMARKS_MAX = 24 };

// Its messages point into it, so it cannot be copied.
typedef struct {
    int count;
    Message list[REMARKS_MAX];
    BuildFailure failure;
} Remarks;

void remarks_add(Remarks *remarks, Message message);

// `errors` are the compiler's.
void remark_on_build(Slice errors, Remarks *remarks);

// In these two `code` may be NULL, and must outlive the remarks.
void remark_on_run(Behaviour behaviour, Slice errors, const CodeFacts *code, Remarks *remarks);
void remark_on_judging(const Judge *judge, const CodeFacts *code, Remarks *remarks);

void report_remarks(const Remarks *remarks, Phrases phrases, Json *json);

#endif

// What a finished judge found, for any host to show. The JSON is in docs/formats.md.
#ifndef SNAKEDICE_FINDINGS_H
#define SNAKEDICE_FINDINGS_H

#include "engine/phrases.h"
#include "judge/code.h"
#include "judge/judge.h"

// The mistakes that the program behaves like, in the catalogue's order. Returns how many.
int findings_matches(const Judge *judge, const Candidate *matches[JUDGING_MAX_MISTAKES]);

enum { FINDINGS_MAX_REMARKS = 8 };

// Messages of the group "remark", beside the verdict.
typedef struct {
    int count;
    Message list[FINDINGS_MAX_REMARKS];
} Remarks;

void remarks_add(Remarks *remarks, Message message);

// `code` may be NULL, and must outlive the remarks.
void findings_remarks(const Judge *judge, const CodeFacts *code, Remarks *remarks);

// A sentence of the group "finding": the verdict in a line, and the diagnosis in a line.
Message findings_headline(const Judge *judge);
Message findings_diagnosis(const Judge *judge);

// Returns false if the input is too large for a link.
bool findings_link(Judge *judge, Slice base, Text *out);

// `part` is "name", "hint" or "why".
const char *mistake_phrase(Phrases phrases, const Mistake *mistake, const char *part);

void json_harmless(Json *json, const char *key, Slice bytes);

void report_remarks(const Remarks *remarks, Phrases phrases, Json *json);

// "difference", for a wrong answer.
void report_difference(Verdict verdict, Slice expected, Slice actual, Json *json);

// "verdict", "cases" and, on a failure, all that is known of it but the error output.
void report_findings(Judge *judge, Phrases phrases, Slice link_base, Json *json);

#endif

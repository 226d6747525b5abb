// What a finished judge found, for any host to show. The JSON is in docs/formats.md.
#ifndef SNAKEDICE_FINDINGS_H
#define SNAKEDICE_FINDINGS_H

#include "engine/phrases.h"
#include "judge/judge.h"
#include "judge/language.h"

// The mistakes that the program behaves like, in the catalogue's order. Returns how many.
int findings_matches(const Judge *judge, const Candidate *matches[JUDGING_MAX_MISTAKES]);

// A pass that needed the host's extra time.
bool findings_may_time_out(const Judge *judge);

// Sentences of the group "finding": the verdict, two on a pass, and one on a failure.
Message findings_headline(const Judge *judge);
Message findings_coverage(const Judge *judge);
Message findings_slowest(const Judge *judge);
Message findings_diagnosis(const Judge *judge);

// The failure is of the answer alone, taken from among other output.
bool findings_has_answer_apart(const Judge *judge);

// What a failure's link holds that the judge does not know.
typedef struct {
    Slice base;
    Slice code; // empty unless the user asked for it
    Language language;
    int line; // where the run failed, or 0

    // For a free problem.
    Slice notation;
    struct {
        Slice code; // empty unless the user asked for it
        Language language;
    } programs[PROGRAM_COUNT];
} FailureLink;

// A link to the judge's view, with the input and the verdict. Code that does not fit is left out.
// Returns false if the input is too large for a link.
bool findings_link(Judge *judge, FailureLink link, Text *out);

bool findings_link_has_code(const Judge *judge, FailureLink link, Slice written);

// `part` is "name", "hint" or "why".
const char *mistake_phrase(Phrases phrases, const Mistake *mistake, const char *part);

void json_harmless(Json *json, const char *key, Slice bytes);

// "difference", for a wrong answer.
void report_difference(Verdict verdict, Slice expected, Slice actual, Json *json);

// "verdict", "cases" and, on a failure, all that is known of it but the error output.
void report_findings(Judge *judge, Phrases phrases, FailureLink link, Json *json);

#endif

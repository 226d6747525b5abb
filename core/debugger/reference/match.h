// Finds where the arrays of a student's run first differ from those of a reference's. Neither is
// understood: two probes are a pair because they held the same, visit by visit, on other inputs.
#ifndef SNAKEDICE_REFERENCE_MATCH_H
#define SNAKEDICE_REFERENCE_MATCH_H

#include "base/json.h"
#include "debugger/reference/probes.h"

enum { SIDE_STUDENT, SIDE_REFERENCE, SIDE_COUNT };

typedef enum {
    MATCH_NONE,   // no arrays could be paired
    MATCH_AGREES, // as far as they were compared
    MATCH_COUNT,  // they agree, but one program comes by more often
    MATCH_CELL
} MatchKind;

typedef struct {
    MatchKind kind;
    bool is_guess; // they agreed there on under three in four of the inputs that pass
    int agreed;    // examples, of those that pass
    int passing;
    int visit;  // from 0
    Cell shift; // from the student's indexes to the reference's
    const Probe *probes[SIDE_COUNT];
    int moments[SIDE_COUNT];
    int agreed_until; // the student's moment at the visit before, or 0
} Match;

// Over a megabyte: keep it off the stack. Zero it before its first use.
typedef struct {
    Probes sides[SIDE_COUNT];
    int example_count;
    unsigned usable; // a bit for each example
    unsigned passing;
    Memory pair_memory;
} Matcher;

void matcher_start(Matcher *matcher);

// The two runs on one input. `passes` says that their outputs agree.
void matcher_add_example(Matcher *matcher, Recording *const runs[SIDE_COUNT], bool passes);

// Once, after the examples. Where the outputs agree, nothing is guessed.
Match matcher_examine(Matcher *matcher, Recording *const runs[SIDE_COUNT], bool passes);

// web/wasm/free-core.ts has the fields.
void report_match(Matcher *matcher, Recording *const runs[SIDE_COUNT], const Match *match,
                  Json *json);

#endif

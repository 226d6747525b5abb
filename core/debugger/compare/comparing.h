// Compares a student's run with the right one: the examples, the pairs and what they show.
#ifndef SNAKEDICE_COMPARING_H
#define SNAKEDICE_COMPARING_H

#include "debugger/compare/suspects.h"
#include "engine/phrases.h"

// Several megabytes: keep it off the stack. Zero it before its first use.
typedef struct {
    Examples examples;
    Pairing pairing;
    PairChoice choices[COMPARED_MAX_LAYERS];
    Pairs pairs;
    Followed followed;
    Suspects suspects;
} Comparing;

// Once the examples are all there. It forgets the student's choices.
void comparing_learn(Comparing *comparing);

// After learning, and again after each change to `choices`.
void comparing_conclude(Comparing *comparing, const Listing *listing);

// "found", "text", "pairs", "steps", and if there is one the "difference".
void report_comparing(const Comparing *comparing, Language language, Phrases phrases, Json *json);

// The student's paired variables at one step, beside what they should hold: "title", "boards" and
// "values".
void report_pairs_at(Comparing *comparing, int count, Phrases phrases, Json *json);

// ---- For those two.

// The name of a step, such as "Second 1, wind".
void step_title_write(const RightRun *right, int count, Phrases phrases, Text *out);

// A number that a pair expects, as a value of the kind that the program holds. A string is looked
// for in every example, and `owner` is set to the recording that has it.
Value expected_value(const Examples *examples, int expected, Value like, const Recording **owner);

#endif

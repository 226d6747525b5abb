// The right rules and a mistake's, played on one input.
#ifndef SNAKEDICE_COMPARE_H
#define SNAKEDICE_COMPARE_H

#include "engine/phrases.h"
#include "judge/model.h"

typedef struct {
    Model model;
    Run mistaken;
    Ending ending;
    Text view;
    int differing_step; // the first step at which the two differ, or -1
} Comparison;

// It moves `right` to any step.
void compare_open(Comparison *comparison, Run *right, const Mistake *mistake, int variant);

// The mistaken run's "steps", "answer" and "setup", with its "fate" and the "parting".
void report_comparison(const Comparison *comparison, Json *json);

// As report_step, and for a mistake of resources "load", with its "right" and "mistaken" counts.
void report_mistaken_step(Comparison *comparison, int step, Phrases phrases, Json *json);

#endif

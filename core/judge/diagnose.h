// Finds the known mistakes that a program behaves like, across inputs chosen to test each one.
#ifndef SNAKEDICE_DIAGNOSE_H
#define SNAKEDICE_DIAGNOSE_H

#include "engine/judge/cases.h"
#include "engine/judge/predict.h"

// One way of making one mistake.
typedef struct {
    const Mistake *mistake;
    int variant;
    int tally[EVIDENCE_REFUTES + 1];
    int foretold_answers;            // wrong outputs that it gave exactly
    int asked[EVIDENCE_REFUTES + 1]; // probes that were chosen in the hope of each
    bool foretold_a_hang;
} Suspect;

typedef struct {
    const Judging *judging;
    int suspect_count; // those not yet refuted
    Suspect suspects[JUDGING_MAX_MISTAKES * MISTAKE_MAX_VARIANTS];
    int sweep;
    Cases cases;
    Seen seen;
    int probes; // how many inputs it has been told of
    Predictor predictor;
} Diagnosis;

void diagnose_start(Diagnosis *diagnosis, const Judging *judging);

// Chooses the next input worth running. `should_hang` says that a suspect expects no answer, so
// a short wait must do. Returns false if there is none.
bool diagnose_propose(Diagnosis *diagnosis, Case *made, bool *should_hang, Reading *reading);

void diagnose_observe(Diagnosis *diagnosis, const Case *tried, Behaviour behaviour,
                      Reading *reading);

// The first variant of `mistake` that the evidence bears out, or NULL.
const Suspect *diagnose_match(const Diagnosis *diagnosis, const Mistake *mistake);

#endif

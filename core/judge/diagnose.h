// Finds the known mistakes that a program behaves like, across inputs chosen to test each one.
#ifndef SNAKEDICE_DIAGNOSE_H
#define SNAKEDICE_DIAGNOSE_H

#include "judge/cases.h"
#include "judge/predict.h"

// One way of making one mistake.
typedef struct {
    const Mistake *mistake;
    int variant;
    int tally[EVIDENCE_REFUTES + 1];
    int predicted_answers;           // wrong outputs that it gave exactly
    int asked[EVIDENCE_REFUTES + 1]; // probes that were chosen to give each
    bool predicted_a_hang;
} Candidate;

typedef struct {
    const Judging *judging;
    int candidate_count; // those not yet refuted
    Candidate candidates[JUDGING_MAX_MISTAKES * MISTAKE_MAX_VARIANTS];
    int sweep;
    Cases cases;
    Seen seen;
    int probes; // how many inputs it has results for
    Predictor predictor;
} Diagnosis;

void diagnose_start(Diagnosis *diagnosis, const Judging *judging);

// Chooses the next input worth running. `should_hang` says that a candidate expects no answer, so
// a short wait must do. Returns false if there is none.
bool diagnose_propose(Diagnosis *diagnosis, Case *made, bool *should_hang, Reading *reading);

void diagnose_observe(Diagnosis *diagnosis, const Case *tried, Behaviour behaviour,
                      Reading *reading);

// Whether a candidate has neither been refuted nor had the probes that could confirm it.
bool diagnose_is_open(const Diagnosis *diagnosis);

// The first variant of `mistake` that the evidence bears out, or NULL.
const Candidate *diagnose_match(const Diagnosis *diagnosis, const Mistake *mistake);

#endif

// What a program with a given mistake would do on an input, and whether a real one did.
#ifndef SNAKEDICE_PREDICT_H
#define SNAKEDICE_PREDICT_H

#include "judge/model.h"
#include "judge/verdict.h"

typedef struct {
    Ending ending;
    bool is_certain; // if not, it may as well answer
    bool may_crash;
    bool is_right;   // the answer, if it gets that far
    uint64_t output; // that answer's fingerprint
} Prediction;

typedef struct {
    Model model;
    Memory state;
    Text answer;
} Predictor;

// What the mistake has accumulated by the end.
int64_t predict_usage(Predictor *predictor, const Problem *problem, const Input *input,
                      const ResourceModel *resource);

Prediction predict(Predictor *predictor, const Problem *problem, const Input *input,
                   const char *expected, const Mistake *mistake, int variant);

typedef enum {
    EVIDENCE_NONE,
    EVIDENCE_PASSES,   // as predicted
    EVIDENCE_FAILS,    // as predicted
    EVIDENCE_SURVIVES, // what should have broken it, which luck with memory can explain now and
                       // then
    EVIDENCE_REFUTES
} Evidence;

Evidence evidence_of(Prediction prediction, Behaviour behaviour);

// What a run could confirm: none, a pass or a failure.
Evidence evidence_expected(Prediction prediction);

#endif

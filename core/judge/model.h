// A problem played by mistaken rules. It is a Problem like any other, so whatever plays, seeks or
// describes a run does so for a mistake too.
#ifndef SNAKEDICE_MODEL_H
#define SNAKEDICE_MODEL_H

#include "base/judging.h"
#include "engine/run.h"

typedef struct {
    InputMemory input; // first, so that a Model is also the input that `problem` takes
    Problem problem;
    const Problem *rules;
    const Mistake *mistake;
    Slip at_start;
} Model;

void model_open(Model *model, const Problem *rules, const void *input, const Mistake *mistake,
                int variant);

// The model's own part of a state that `model->problem` has stepped.
const Slip *model_slip(const Model *model, const void *state);

static inline int variant_count(const Mistake *mistake) {
    return larger(mistake->variants, 1);
}

// NULL if the problem has no such mistake.
const Mistake *find_mistake(const Judging *judging, Slice id);

#endif

// Wraps a mistake as a Problem, so that whatever plays, seeks or describes a run does so for a
// mistake too.
#ifndef SNAKEDICE_MODEL_H
#define SNAKEDICE_MODEL_H

#include "engine/run.h"
#include "judge/judging.h"

typedef struct {
    Problem problem;
    Input *input; // the only one that `problem` can play
    Memory memory;
    const Problem *rules;
    const Mistake *mistake;
    MistakeState at_start;
} Model;

void model_open(Model *model, const Problem *rules, const Input *input, const Mistake *mistake,
                int variant);

// The model's own part of a state that `model->problem` has stepped.
const MistakeState *model_mistake_state(const Model *model, const State *state);

static inline int variant_count(const Mistake *mistake) {
    return larger(mistake->variants, 1);
}

// NULL if the problem has no such mistake.
const Mistake *find_mistake(const Judging *judging, Slice id);

#endif

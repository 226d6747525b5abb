#include "engine/judge/model.h"

#include <string.h>

static size_t slip_offset(const Model *model) {
    size_t alignment = _Alignof(Slip);
    return (model->rules->state_size + alignment - 1) / alignment * alignment;
}

static Slip *slip_in(const Model *model, void *state) {
    return (Slip *)((char *)state + slip_offset(model));
}

const Slip *model_slip(const Model *model, const void *state) {
    return (const Slip *)((const char *)state + slip_offset(model));
}

static void model_start(const void *input, void *state) {
    const Model *model = input;
    *slip_in(model, state) = model->at_start;
    if (model->mistake->start) {
        model->mistake->start(input, state, slip_in(model, state));
    } else {
        model->rules->start(input, state);
    }
}

static bool model_step(const void *input, void *state) {
    const Model *model = input;
    Slip *slip = slip_in(model, state);
    if (slip->fate != FATE_ANSWERS) {
        return false;
    }
    const Mistake *mistake = model->mistake;
    return mistake->step ? mistake->step(input, state, slip) : model->rules->step(input, state);
}

void model_open(Model *model, const Problem *rules, const void *input, const Mistake *mistake,
                int variant) {
    memcpy(model->input.bytes, input, rules->input_size);
    model->rules = rules;
    model->mistake = mistake;
    model->at_start = (Slip){.variant = variant};
    if (mistake->misread) {
        mistake->misread(model->input.bytes, &model->at_start);
    }
    model->problem = *rules;
    model->problem.state_size = slip_offset(model) + sizeof(Slip);
    model->problem.start = model_start;
    model->problem.step = model_step;
    model->problem.answer = mistake->answer ? mistake->answer : rules->answer;
}

const Mistake *find_mistake(const Judging *judging, Slice id) {
    for (const Mistake *mistake = judging->mistakes; mistake->id; mistake++) {
        if (slice_equals(id, mistake->id)) {
            return mistake;
        }
    }
    return NULL;
}

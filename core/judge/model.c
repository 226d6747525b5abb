#include "judge/model.h"

#include <string.h>

// The mistaken input follows the address of its model, which is how a step finds the model.
typedef union {
    const Model *model;
    max_align_t alignment;
} InputHeader;

static const Model *model_of(const Input *input) {
    return ((const InputHeader *)input - 1)->model;
}

static size_t mistake_state_offset(const Model *model) {
    size_t alignment = _Alignof(MistakeState);
    return (model->rules->state_size + alignment - 1) / alignment * alignment;
}

static MistakeState *mistake_state_in(const Model *model, State *state) {
    return (MistakeState *)((char *)state + mistake_state_offset(model));
}

const MistakeState *model_mistake_state(const Model *model, const State *state) {
    return (const MistakeState *)((const char *)state + mistake_state_offset(model));
}

static void model_start(const Input *input, State *state) {
    const Model *model = model_of(input);
    *mistake_state_in(model, state) = model->at_start;
    if (model->mistake->start) {
        model->mistake->start(input, state, mistake_state_in(model, state));
    } else {
        model->rules->start(input, state);
    }
}

static bool model_step(const Input *input, State *state) {
    const Model *model = model_of(input);
    MistakeState *own = mistake_state_in(model, state);
    if (own->ending != ENDING_ANSWERS) {
        return false;
    }
    const Mistake *mistake = model->mistake;
    return mistake->step ? mistake->step(input, state, own) : model->rules->step(input, state);
}

void model_open(Model *model, const Problem *rules, const Input *input, const Mistake *mistake,
                int variant) {
    InputHeader *header = memory_fit(&model->memory, sizeof *header + rules->input_size);
    header->model = model;
    model->input = memcpy(header + 1, input, problem_extent(rules, input).input);
    model->rules = rules;
    model->mistake = mistake;
    model->at_start = (MistakeState){.variant = variant, .option = mistake->option};
    if (mistake->misread) {
        mistake->misread(model->input, &model->at_start);
    }
    model->problem = *rules;
    model->problem.state_size = mistake_state_offset(model) + sizeof(MistakeState);
    model->problem.trailer_size = sizeof(MistakeState);
    model->problem.start = model_start;
    model->problem.step = model_step;
    model->problem.answer = mistake->answer ? mistake->answer : rules->answer;
}

const Mistake *find_mistake(const Judging *judging, Slice id) {
    for (const Mistake *mistake = mistakes_of(judging); mistake->id; mistake++) {
        if (slice_equals(id, mistake->id)) {
            return mistake;
        }
    }
    return NULL;
}

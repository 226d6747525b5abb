#include "judge/predict.h"

int64_t predict_usage(Predictor *predictor, const Problem *problem, const Input *input,
                      const ResourceModel *resource) {
    const State *state = run_to_answer(problem, input, &predictor->state, &predictor->answer);
    return resource->count(input, state, true);
}

Prediction predict(Predictor *predictor, const Problem *problem, const Input *input,
                   const char *expected, const Mistake *mistake, int variant) {
    uint64_t right = fingerprint(slice_of(expected));
    const ResourceModel *resource = &mistake->resource;
    if (resource->count) {
        int64_t count = predict_usage(predictor, problem, input, resource);
        return (Prediction){.ending = count <= resource->safe ? ENDING_ANSWERS : resource->ending,
                            .is_certain = count <= resource->safe || count >= resource->fatal,
                            .is_right = true,
                            .output = right};
    }
    Model *model = &predictor->model;
    model_open(model, problem, input, mistake, variant);
    const State *state =
        run_to_answer(&model->problem, model->input, &predictor->state, &predictor->answer);
    const MistakeState *own = model_mistake_state(model, state);
    uint64_t output = fingerprint(text_slice(&predictor->answer));
    return (Prediction){own->ending, true, own->may_crash, output == right, output};
}

static bool crashes_by(Cause cause, Behaviour behaviour) {
    return behaviour.verdict == VERDICT_RUNTIME_ERROR &&
           (behaviour.cause == cause || behaviour.cause == CAUSE_UNTOLD);
}

static bool ends_as(Ending ending, Behaviour behaviour) {
    switch (ending) {
    case ENDING_CRASHES:
        return crashes_by(CAUSE_INDEX, behaviour);
    case ENDING_OVERFLOWS:
        return crashes_by(CAUSE_DEPTH, behaviour);
    case ENDING_EXHAUSTS:
        return is_exhaustion(behaviour.verdict);
    default:
        return behaviour.verdict != VERDICT_RUNTIME_ERROR || crashes_by(CAUSE_INDEX, behaviour);
    }
}

Evidence evidence_of(Prediction prediction, Behaviour behaviour) {
    if (prediction.ending == ENDING_UNKNOWN ||
        (prediction.may_crash && crashes_by(CAUSE_INDEX, behaviour))) {
        return EVIDENCE_NONE;
    }
    if (prediction.ending == ENDING_ANSWERS) {
        bool answers = behaviour.verdict <= VERDICT_WRONG_ANSWER;
        if (!answers || behaviour.output != prediction.output) {
            return EVIDENCE_REFUTES;
        }
        return prediction.is_right ? EVIDENCE_PASSES : EVIDENCE_FAILS;
    }
    if (behaviour.verdict == VERDICT_ACCEPTED) {
        return prediction.is_certain ? EVIDENCE_SURVIVES : EVIDENCE_NONE;
    }
    if (!ends_as(prediction.ending, behaviour)) {
        return EVIDENCE_REFUTES;
    }
    return prediction.is_certain ? EVIDENCE_FAILS : EVIDENCE_NONE;
}

Evidence evidence_expected(Prediction prediction) {
    if (prediction.ending == ENDING_UNKNOWN || !prediction.is_certain || prediction.may_crash) {
        return EVIDENCE_NONE;
    }
    bool passes = prediction.ending == ENDING_ANSWERS && prediction.is_right;
    return passes ? EVIDENCE_PASSES : EVIDENCE_FAILS;
}

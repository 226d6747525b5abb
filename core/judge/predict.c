#include "engine/judge/predict.h"

int64_t predict_load(Predictor *predictor, const Problem *problem, const void *input,
                     const Load *load) {
    Text answer = text_over(predictor->answer, sizeof predictor->answer);
    run_to_answer(problem, input, &predictor->state, &answer);
    return load->count(input, predictor->state.bytes, true);
}

Prediction predict(Predictor *predictor, const Problem *problem, const void *input,
                   const char *expected, const Mistake *mistake, int variant) {
    uint64_t right = fingerprint(slice_of(expected));
    const Load *load = &mistake->load;
    if (load->count) {
        int64_t count = predict_load(predictor, problem, input, load);
        return (Prediction){.fate = count <= load->safe ? FATE_ANSWERS : load->fate,
                            .is_certain = count <= load->safe || count >= load->fatal,
                            .is_right = true,
                            .output = right};
    }
    Model *model = &predictor->model;
    model_open(model, problem, input, mistake, variant);
    Text answer = text_over(predictor->answer, sizeof predictor->answer);
    run_to_answer(&model->problem, model, &predictor->state, &answer);
    const Slip *slip = model_slip(model, &predictor->state);
    uint64_t output = fingerprint(slice_of(answer.data));
    return (Prediction){slip->fate, true, slip->may_crash, output == right, output};
}

static bool crashes_by(Cause cause, Behaviour behaviour) {
    return behaviour.verdict == VERDICT_RUNTIME_ERROR &&
           (behaviour.cause == cause || behaviour.cause == CAUSE_UNTOLD);
}

static bool meets_fate(Fate fate, Behaviour behaviour) {
    switch (fate) {
    case FATE_CRASHES:
        return crashes_by(CAUSE_INDEX, behaviour);
    case FATE_OVERFLOWS:
        return crashes_by(CAUSE_DEPTH, behaviour);
    case FATE_EXHAUSTS:
        return is_exhaustion(behaviour.verdict);
    default:
        return behaviour.verdict != VERDICT_RUNTIME_ERROR || crashes_by(CAUSE_INDEX, behaviour);
    }
}

Evidence evidence_of(Prediction prediction, Behaviour behaviour) {
    if (prediction.fate == FATE_UNKNOWN ||
        (prediction.may_crash && crashes_by(CAUSE_INDEX, behaviour))) {
        return EVIDENCE_NONE;
    }
    if (prediction.fate == FATE_ANSWERS) {
        bool answers = behaviour.verdict <= VERDICT_WRONG_ANSWER;
        if (!answers || behaviour.output != prediction.output) {
            return EVIDENCE_REFUTES;
        }
        return prediction.is_right ? EVIDENCE_PASSES : EVIDENCE_FAILS;
    }
    if (behaviour.verdict == VERDICT_ACCEPTED) {
        return prediction.is_certain ? EVIDENCE_SURVIVES : EVIDENCE_NONE;
    }
    if (!meets_fate(prediction.fate, behaviour)) {
        return EVIDENCE_REFUTES;
    }
    return prediction.is_certain ? EVIDENCE_FAILS : EVIDENCE_NONE;
}

Evidence evidence_hoped(Prediction prediction) {
    if (prediction.fate == FATE_UNKNOWN || !prediction.is_certain || prediction.may_crash) {
        return EVIDENCE_NONE;
    }
    bool passes = prediction.fate == FATE_ANSWERS && prediction.is_right;
    return passes ? EVIDENCE_PASSES : EVIDENCE_FAILS;
}

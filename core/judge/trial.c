#include "judge/trial.h"

static size_t keep_errors(Slice errors, Text kept) {
    static const char GAP[] = "\n...\n";
    size_t half = (kept.capacity - sizeof GAP) / 2;
    if (errors.length < kept.capacity) {
        text_add_bytes(&kept, errors.data, errors.length);
    } else {
        text_add_bytes(&kept, errors.data, half);
        text_add(&kept, GAP);
        text_add_bytes(&kept, errors.data + errors.length - half, half);
    }
    return kept.length;
}

void trial_copy(Trial *trial, const Trial *from) {
    Case own = trial->test;
    case_copy(&own, &from->test);
    *trial = *from;
    trial->test = own;
}

static size_t keep_output(Slice output, char kept[TRIAL_KEPT_OUTPUT_BYTES]) {
    Text text = text_over(kept, TRIAL_KEPT_OUTPUT_BYTES);
    Slice start = slice_take(&output, TRIAL_KEPT_OUTPUT_BYTES - 1);
    text_add_bytes(&text, start.data, start.length);
    return text.length;
}

void trial_end(Trial *trial, const Execution *execution, AnswerPart part) {
    Slice expected = text_slice(&trial->test.expected);
    Execution judged = *execution;
    if (part != PART_WHOLE) {
        static Text answer;
        answer_part_write(part, expected, execution->output, &answer);
        judged.output = text_slice(&answer);
    }
    trial->state = TRIAL_ENDED;
    // On a large input, debug prints alone can break the limit on output.
    trial->is_unknown =
        execution->is_unknown || (part != PART_WHOLE && execution->ending == VERDICT_OUTPUT_LIMIT);
    trial->behaviour = trial->is_unknown ? (Behaviour){0} : behaviour_of(&judged, expected);
    Verdict verdict = trial->behaviour.verdict;
    trial->shape =
        verdict == VERDICT_WRONG_ANSWER ? output_shape(expected, judged.output) : (OutputShape){0};
    trial->has_extra_space = verdict == VERDICT_ACCEPTED && has_extra_space(judged.output);
    trial->was_warm = execution->warm;
    trial->status = execution->status;
    trial->milliseconds = execution->milliseconds;
    trial->output_length = keep_output(execution->output, trial->output);
    trial->answer_length = keep_output(judged.output, trial->answer);
    trial->errors_length =
        keep_errors(execution->errors, text_over(trial->errors, sizeof trial->errors));
}

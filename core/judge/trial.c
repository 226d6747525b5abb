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

void trial_end(Trial *trial, const Execution *execution) {
    trial->state = TRIAL_ENDED;
    trial->behaviour = behaviour_of(execution, text_slice(&trial->test.expected));
    trial->was_warm = execution->warm;
    trial->status = execution->status;
    trial->milliseconds = execution->milliseconds;

    Text output = text_over(trial->output, sizeof trial->output);
    trial->is_output_cut = execution->output.length >= output.capacity;
    trial->output_length = trial->is_output_cut ? output.capacity - 1 : execution->output.length;
    text_add_bytes(&output, execution->output.data, trial->output_length);
    trial->errors_length =
        keep_errors(execution->errors, text_over(trial->errors, sizeof trial->errors));
}

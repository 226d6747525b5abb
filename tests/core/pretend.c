#include "pretend.h"

Execution printing(const char *output) {
    return (Execution){.output = slice_of(output), .errors = slice_of("")};
}

Execution run_culprit(const Trial *trial, const void *context) {
    static Reading reading;
    static Predictor predictor;
    const Culprit *culprit = context;
    Execution right = {.output = text_slice(&trial->test.expected), .errors = slice_of("")};
    const Mistake *mistake = culprit->mistake;
    if (!mistake) {
        return right;
    }
    assert_true(read_canonical(&reading, culprit->problem, text_slice(&trial->test.input)));
    Execution failure = {VERDICT_RUNTIME_ERROR, slice_of(""), slice_of("IndexError"), .status = 1};
    if (mistake->resource.count) {
        // Somewhere between safe and fatal, as a real machine is.
        bool is_deep = mistake->resource.ending == ENDING_OVERFLOWS;
        failure.ending = is_deep ? VERDICT_RUNTIME_ERROR : VERDICT_TIME_LIMIT;
        failure.errors = slice_of(is_deep ? "RecursionError" : "");
        int64_t most = is_deep ? 1000 : 50000000;
        return predict_usage(&predictor, culprit->problem, reading.input, &mistake->resource) > most
                   ? failure
                   : right;
    }
    Prediction prediction = predict(&predictor, culprit->problem, reading.input,
                                    trial->test.expected.data, mistake, culprit->variant);
    if (prediction.ending == ENDING_ANSWERS || prediction.ending == ENDING_UNKNOWN) {
        right.output = text_slice(&predictor.answer);
        return right;
    }
    failure.ending = prediction.ending == ENDING_EXHAUSTS ? VERDICT_TIME_LIMIT : failure.ending;
    return failure;
}

JudgeRequest usual_request(const Problem *problem) {
    return (JudgeRequest){
        .judging = judging_of(problem), .cases = JUDGE_DEFAULT_CASES, .limit_milliseconds = 1000};
}

Judge *judge_pretender(JudgeRequest request, Pretender *pretender, const void *context, int jobs) {
    static Judge judge;
    static Trial out[JUDGE_WINDOW];
    judge_start(&judge, request, 0);
    while (judge.stage != STAGE_DONE) {
        int count = 0;
        for (const Trial *trial; count < jobs && (trial = judge_next(&judge, 0)); count++) {
            trial_copy(&out[count], trial);
        }
        assert_true(count > 0 || judge.stage == STAGE_DONE);
        while (count-- > 0) {
            Execution execution = pretender(&out[count], context);
            judge_report(&judge, out[count].ticket, &execution, 0);
        }
    }
    return &judge;
}

const char *named_mistakes(const Judge *judge) {
    static char buffer[1024];
    Text names = text_over(buffer, sizeof buffer);
    const Candidate *matches[JUDGING_MAX_MISTAKES];
    int count = findings_matches(judge, matches);
    for (int index = 0; index < count; index++) {
        text_add_char(&names, ' ');
        text_add(&names, matches[index]->mistake->id);
    }
    return names.data;
}

const char *remarks_on(const Judge *judge) {
    static char buffer[1024];
    Text ids = text_over(buffer, sizeof buffer);
    Remarks remarks = {0};
    remark_on_judging(judge, NULL, &remarks);
    for (int index = 0; index < remarks.count; index++) {
        text_add_char(&ids, ' ');
        text_add(&ids, remarks.list[index].id);
    }
    return ids.data;
}

int count_values(const Problem *problem, const char *text) {
    return read_valid(problem, slice_of(text))->record.value_count;
}

bool load_slashed(Case *made, const Problem *problem, const char *lines, Reading *reading) {
    case_clear(made);
    add_slashed(&made->input, lines);
    return case_solve(made, problem, reading);
}

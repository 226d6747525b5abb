#include "judge/remarks.h"

#include "engine/report.h"
#include "free/problem.h"
#include "judge/findings.h"

#include <stdlib.h>
#include <string.h>

// Machines, and versions of a runtime, differ in speed by a factor of two.
enum { NEAR_LIMIT_PERCENT = 50 };

void remarks_add(Remarks *remarks, Message message) {
    if (remarks->count == REMARKS_MAX) {
        fatal("too many remarks", message.id);
    }
    remarks->list[remarks->count++] = message;
}

void remark_on_build(Slice errors, Remarks *remarks) {
    const BuildFailure *failure = &remarks->failure;
    remarks->failure = recognise_build_failure(errors);
    if (failure->id) {
        remarks_add(remarks, MESSAGE(failure->id, WORDS("name", failure->name),
                                     WORDS("home", failure->home)));
    }
}

static void remark_on_crash(Behaviour behaviour, Slice errors, Remarks *remarks) {
    const char *failure = recognise_build_failure(errors).id;
    // A JDK looks for the main method only when the program starts.
    if (failure && strcmp(failure, "no_java_main") == 0) {
        remarks_add(remarks, PLAIN_MESSAGE(failure));
    } else if (behaviour.cause == CAUSE_DEPTH) {
        bool is_python = slice_contains(errors, "RecursionError");
        remarks_add(remarks, PLAIN_MESSAGE(is_python ? "too_deep_for_python" : "too_deep"));
    }
}

void remark_on_run(Behaviour behaviour, Slice errors, const CodeFacts *code, Remarks *remarks) {
    if (behaviour.verdict == VERDICT_RUNTIME_ERROR) {
        remark_on_crash(behaviour, errors, remarks);
    }
    if (!code) {
        return;
    }
    if (behaviour.verdict != VERDICT_ACCEPTED && code->mixed_input_line > 0) {
        remarks_add(remarks, MESSAGE("mixed_input", NUMBER("line", code->mixed_input_line)));
    }
    if (behaviour.verdict == VERDICT_WRONG_ANSWER && code->mixed_output_line > 0) {
        remarks_add(remarks, MESSAGE("mixed_output", NUMBER("line", code->mixed_output_line)));
    }
    if (strcmp(code->main_class, "Main") != 0) {
        remarks_add(remarks, MESSAGE("class_not_main", WORDS("name", code->main_class)));
    }
    if (code->newer.line > 0) {
        remarks_add(remarks, MESSAGE("newer_feature", NUMBER("line", code->newer.line),
                                     WORDS("name", code->newer.name),
                                     TERM("version", language_name(code->language))));
    }
}

// C goes on in silence when the file is missing, and may even pass a case or two by luck.
static bool blames_redirect(const Judge *judge, const CodeFacts *code) {
    enum { CASES_PASSED_BY_LUCK = 3 };
    return code->redirect_line > 0 && judge->has_failed &&
           (slice_contains(trial_errors(&judge->best), code->redirect) ||
            (!code->is_redirect_guarded && judge->cases_run <= CASES_PASSED_BY_LUCK));
}

static void remark_on_pass(const Judge *judge, Remarks *remarks) {
    int percent = 100 * judge->slowest_pass / judge->request.limit_milliseconds;
    bool may_time_out = findings_may_time_out(judge);
    if (may_time_out) {
        remarks_add(remarks, MESSAGE("may_time_out", NUMBER("milliseconds", judge->slowest_pass),
                                     NUMBER("limit", judge->request.real_limit_milliseconds)));
    } else if (percent >= NEAR_LIMIT_PERCENT) {
        remarks_add(remarks,
                    MESSAGE("borderline", TERM("side", "under"), NUMBER("percent", percent)));
    }
    if (judge->has_extra_space) {
        remarks_add(remarks, PLAIN_MESSAGE("extra_space"));
    }
    // This remark denies that the program is slow.
    if (judge->ran_out_of_time && !may_time_out) {
        remarks_add(remarks, MESSAGE("cut_short", NUMBER("cases", judge->request.cases)));
    }
}

static void remark_on_time_out(const Judge *judge, Remarks *remarks) {
    const Trial *best = &judge->best;
    int passed = judge->cases_run - 1;
    // With a known mistake, other inputs take far longer.
    const Candidate *matches[JUDGING_MAX_MISTAKES];
    if (judge->is_borderline && findings_matches(judge, matches) == 0) {
        int percent = (int)(INT64_C(100) * best->milliseconds / judge->request.limit_milliseconds);
        remarks_add(remarks,
                    MESSAGE("borderline", TERM("side", "over"), NUMBER("percent", percent)));
    }
    const char *id = passed > 0 ? "right_until_then" : "no_answer_yet";
    remarks_add(remarks,
                MESSAGE(judge->wrong_answers > 0 ? "also_wrong" : id, NUMBER("cases", passed)));
}

static bool is_cut_to_32_bits(const Trial *trial) {
    char *end;
    long long expected = strtoll(trial->test.expected.data, &end, 10);
    long long actual = strtoll(trial->answer, NULL, 10);
    return trial->behaviour.verdict == VERDICT_WRONG_ANSWER && strcmp(end, "\n") == 0 &&
           expected > INT32_MAX && actual != expected && (uint32_t)actual == (uint32_t)expected;
}

static void remark_on_failure(const Judge *judge, Remarks *remarks) {
    const ExtraOutput *extra = &judge->extra;
    if (extra->part != PART_WHOLE) {
        remarks_add(remarks, MESSAGE("extra_output", TERM("part", answer_part_name(extra->part))));
        remarks_add(remarks, MESSAGE(extra->is_only_fault ? "answer_passes" : "answer_fails",
                                     NUMBER("cases", extra->cases_passed)));
    }
    if (judge_verdict(judge) == VERDICT_TIME_LIMIT) {
        remark_on_time_out(judge, remarks);
    }
    if (is_cut_to_32_bits(&judge->best)) {
        remarks_add(remarks, PLAIN_MESSAGE("cut_to_32_bits"));
    }
    if (judge->is_erratic) {
        remarks_add(remarks, PLAIN_MESSAGE("erratic"));
    }
    if (judge->request.first_input && judge->is_substitute) {
        remarks_add(remarks, PLAIN_MESSAGE("borrowed"));
    }
}

static void remark_on_supply(const Judge *judge, Remarks *remarks) {
    const Judging *judging = judge->request.judging;
    const int *counts = judge->supply.set_aside.counts;
    bool is_inconclusive = judge_is_inconclusive(judge);
    for (Reason reason = 0; reason < REASON_COUNT; reason++) {
        if (counts[reason] > 0 && (reason != REASON_REPEATED || is_inconclusive)) {
            remarks_add(remarks, MESSAGE(reason_remark(reason), NUMBER("count", counts[reason])));
        }
    }
    if (is_inconclusive) {
        return;
    }
    bool has_format = problem_has_format(judging->problem);
    const char *source = !judging->has_generator           ? "format"
                         : has_format && judge->has_failed ? "both"
                                                           : "generator";
    if (judge->has_failed && judge->is_unshrunk) {
        remarks_add(remarks, PLAIN_MESSAGE(has_format ? "outside_format" : "not_shrunk"));
    }
    remarks_add(remarks, MESSAGE(judge->has_failed ? "failure_rests_on" : "pass_rests_on",
                                 TERM("source", source)));
}

void remark_on_judging(const Judge *judge, const CodeFacts *code, Remarks *remarks) {
    if (judge_is_inconclusive(judge)) {
        remark_on_supply(judge, remarks);
        return;
    }
    if (judge->request.first_input && judge->coverage.given > 0 &&
        (!judge->has_failed || strcmp(judge->original.test.origin, "given") != 0)) {
        remarks_add(remarks, PLAIN_MESSAGE("given_passes"));
    }
    if (code && blames_redirect(judge, code)) {
        remarks_add(remarks, MESSAGE("redirect", NUMBER("line", code->redirect_line),
                                     WORDS("name", code->redirect)));
    }
    if (judge->has_failed) {
        remark_on_failure(judge, remarks);
        remark_on_run(judge->best.behaviour, trial_errors(&judge->best), code, remarks);
    } else {
        remark_on_pass(judge, remarks);
        remark_on_run((Behaviour){0}, slice_of(""), code, remarks);
    }
    if (problem_is_free(judge->request.judging->problem)) {
        remark_on_supply(judge, remarks);
    }
}

void report_remarks(const Remarks *remarks, Phrases phrases, Json *json) {
    json_begin_array(json, "remarks");
    for (int index = 0; index < remarks->count; index++) {
        json_begin_object(json, NULL);
        json_string(json, "id", remarks->list[index].id);
        report_sentence(phrases, "remark", &remarks->list[index], "text", json);
        json_end_object(json);
    }
    json_end_array(json);
}

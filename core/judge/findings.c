#include "judge/findings.h"

#include "engine/link.h"
#include "engine/report.h"

#include <string.h>

int findings_matches(const Judge *judge, const Candidate *matches[JUDGING_MAX_MISTAKES]) {
    int count = 0;
    for (const Mistake *mistake = mistakes_of(judge->request.judging); mistake->id; mistake++) {
        const Candidate *match = diagnose_match(&judge->diagnosis, mistake);
        if (match) {
            matches[count++] = match;
        }
    }
    return count;
}

void remarks_add(Remarks *remarks, Message message) {
    if (remarks->count == FINDINGS_MAX_REMARKS) {
        fatal("too many remarks", message.id);
    }
    remarks->list[remarks->count++] = message;
}

// C goes on in silence when the file is missing, and may even pass a case or two by luck.
static bool blames_redirect(const Judge *judge, const CodeFacts *code) {
    enum { CASES_PASSED_BY_LUCK = 3 };
    return code->redirect_line > 0 && judge->has_failed &&
           (slice_contains(trial_errors(&judge->best), code->redirect) ||
            (!code->is_redirect_guarded && judge->cases_run <= CASES_PASSED_BY_LUCK));
}

void findings_remarks(const Judge *judge, const CodeFacts *code, Remarks *remarks) {
    if (judge->request.first_input &&
        (!judge->has_failed || strcmp(judge->original.test.origin, "given") != 0)) {
        remarks_add(remarks, PLAIN_MESSAGE("given_passes"));
    }
    if (judge->ran_out_of_time && !judge->has_failed) {
        remarks_add(remarks, MESSAGE("cut_short", NUMBER("cases", judge->request.cases)));
    }
    if (judge->is_erratic) {
        remarks_add(remarks, PLAIN_MESSAGE("erratic"));
    }
    if (judge->has_failed && judge->request.first_input && judge->is_substitute) {
        remarks_add(remarks, PLAIN_MESSAGE("borrowed"));
    }
    if (code && blames_redirect(judge, code)) {
        remarks_add(remarks, MESSAGE("redirect", NUMBER("line", code->redirect_line),
                                     WORDS("name", code->redirect)));
    }
    if (code && strcmp(code->main_class, "Main") != 0) {
        remarks_add(remarks, MESSAGE("class_not_main", WORDS("name", code->main_class)));
    }
}

Message findings_headline(const Judge *judge) {
    return MESSAGE(judge->has_failed ? "failed" : "passed", NUMBER("cases", judge->cases_run),
                   TERM("verdict", verdict_name(judge_verdict(judge))));
}

Message findings_diagnosis(const Judge *judge) {
    const Candidate *matches[JUDGING_MAX_MISTAKES];
    int count = findings_matches(judge, matches);
    const char *id = count > 0 ? "behaves_like" : "matches_nothing";
    return MESSAGE(judge->is_erratic ? "not_diagnosed" : id, NUMBER("count", count),
                   NUMBER("probes", judge->diagnosis.probes));
}

bool findings_link(Judge *judge, Slice base, Text *out) {
    const Problem *problem = judge->request.judging->problem;
    read_canonical(&judge->reading, problem, text_slice(&judge->best.test.input));
    return link_write(&(LinkRequest){.base = base,
                                     .problem_id = problem->id,
                                     .record = &judge->reading.record,
                                     .step = judge->divergence.kind > DIVERGENCE_NONE
                                                 ? judge->divergence.step
                                                 : 0},
                      out);
}

const char *mistake_phrase(Phrases phrases, const Mistake *mistake, const char *part) {
    return phrase_find(phrases, part, mistake->id);
}

void json_harmless(Json *json, const char *key, Slice bytes) {
    char buffer[3 * TRIAL_KEPT_OUTPUT_BYTES + 1];
    Text text = text_over(buffer, sizeof buffer);
    add_harmless(bytes, &text);
    json_string(json, key, text.data);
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

static void report_matches(const Judge *judge, Phrases phrases, Json *json) {
    static const char *const parts[] = {"name", "hint", "why"};
    const Candidate *matches[JUDGING_MAX_MISTAKES];
    int count = findings_matches(judge, matches);
    json_begin_array(json, "mistakes");
    for (int index = 0; index < count; index++) {
        json_string(json, NULL, matches[index]->mistake->id);
    }
    json_end_array(json);
    json_begin_array(json, "help");
    for (int index = 0; index < count; index++) {
        json_begin_object(json, NULL);
        json_string(json, "id", matches[index]->mistake->id);
        json_int(json, "variant", matches[index]->variant);
        for (int part = 0; part < COUNT_OF(parts); part++) {
            json_string(json, parts[part],
                        mistake_phrase(phrases, matches[index]->mistake, parts[part]));
        }
        json_end_object(json);
    }
    json_end_array(json);
    Message diagnosis = findings_diagnosis(judge);
    report_sentence(phrases, "finding", &diagnosis, "diagnosis", json);
}

void report_difference(Verdict verdict, Slice expected, Slice actual, Json *json) {
    if (verdict == VERDICT_WRONG_ANSWER) {
        json_int(json, "difference", first_difference(expected, actual).index);
    }
}

void report_findings(Judge *judge, Phrases phrases, Slice link_base, Json *json) {
    Message headline = findings_headline(judge);
    json_string(json, "verdict", verdict_name(judge_verdict(judge)));
    report_sentence(phrases, "finding", &headline, "text", json);
    json_int(json, "cases", judge->cases_run);
    json_int(json, "runs", judge->runs);
    if (!judge->has_failed) {
        return;
    }
    const Trial *best = &judge->best;
    json_string(json, "input", best->test.input.data);
    json_string(json, "expected", best->test.expected.data);
    json_harmless(json, "actual", trial_output(best));
    report_difference(best->behaviour.verdict, text_slice(&best->test.expected), trial_output(best),
                      json);
    report_divergence(&judge->divergence, phrases, json);
    json_int(json, "status", best->status);
    json_bool(json, "deterministic", !judge->is_erratic);
    json_string(json, "original", judge->original.test.input.data);
    report_matches(judge, phrases, json);
    char buffer[LINK_MAX_BYTES];
    Text link = text_over(buffer, sizeof buffer);
    json_string(json, "link", findings_link(judge, link_base, &link) ? link.data : NULL);
}

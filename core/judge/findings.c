#include "judge/findings.h"

#include "engine/report.h"
#include "free/link.h"
#include "free/problem.h"
#include "judge/claim.h"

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

static bool is_free(const Judge *judge) {
    return problem_is_free(judge->request.judging->problem);
}

bool findings_may_time_out(const Judge *judge) {
    int real_limit = judge->request.real_limit_milliseconds;
    return !judge->has_failed && real_limit > 0 && judge->slowest_pass > real_limit;
}

Message findings_headline(const Judge *judge) {
    if (judge_is_inconclusive(judge)) {
        return PLAIN_MESSAGE("inconclusive");
    }
    if (findings_may_time_out(judge)) {
        return MESSAGE("may_time_out", NUMBER("cases", judge->cases_run));
    }
    return MESSAGE(judge->has_failed ? "failed" : "passed", NUMBER("cases", judge->cases_run),
                   TERM("verdict", verdict_name(judge_verdict(judge))));
}

Message findings_coverage(const Judge *judge) {
    const Coverage *covered = &judge->coverage;
    const char *id = judge->request.judging->has_generator ? "coverage_of_generator"
                     : is_free(judge)                      ? "coverage_of_format"
                                                           : "coverage";
    return MESSAGE(id, NUMBER("examples", covered->examples), NUMBER("mistakes", covered->mistakes),
                   NUMBER("boundaries", covered->boundaries), NUMBER("random", covered->random),
                   NUMBER("largest", covered->largest));
}

Message findings_slowest(const Judge *judge) {
    int limit = judge->request.limit_milliseconds;
    int percent = 100 * judge->slowest_pass / limit;
    return MESSAGE(percent > 0 ? "slowest" : "slowest_is_quick", NUMBER("percent", percent),
                   NUMBER("milliseconds", judge->slowest_pass), NUMBER("limit", limit));
}

bool findings_has_answer_apart(const Judge *judge) {
    return judge->extra.part != PART_WHOLE && !judge->extra.is_only_fault;
}

Message findings_diagnosis(const Judge *judge) {
    const Candidate *matches[JUDGING_MAX_MISTAKES];
    int count = findings_matches(judge, matches);
    const char *id = count > 0 ? "behaves_like" : "matches_nothing";
    id = judge->extra.is_only_fault || (judge->is_borderline && count == 0) ? "answers_are_right"
                                                                            : id;
    return MESSAGE(judge->is_erratic ? "not_diagnosed" : id, NUMBER("count", count),
                   NUMBER("probes", judge->diagnosis.probes));
}

static Claim claim_of_failure(const Judge *judge, FailureLink link) {
    const Trial *best = &judge->best;
    Claim claim = claim_empty();
    claim_set_verdict(&claim, judge_verdict(judge), text_slice(&best->test.expected),
                      findings_has_answer_apart(judge) ? trial_answer(best) : trial_output(best));
    claim.language = link.code.length > 0 ? link.language : LANGUAGE_OTHER;
    claim.line = link.line > 0 ? link.line : -1;
    return claim;
}

static LinkRequest replay_of_failure(Judge *judge, Slice base) {
    const Problem *problem = judge->request.judging->problem;
    read_canonical(&judge->reading, problem, text_slice(&judge->best.test.input));
    return (LinkRequest){.base = base,
                         .problem_id = problem->id,
                         .record = &judge->reading.record,
                         .step =
                             judge->divergence.kind > DIVERGENCE_NONE ? judge->divergence.step : 0};
}

static bool write_free_link(const Judge *judge, const FailureLink *link, bool has_code, Text *out) {
    static Text document;
    const Case *failing = &judge->best.test;
    text_clear(&document);
    Json json = json_into(&document);
    json_begin_object(&json, NULL);
    json_string(&json, "format", "snakedice-problem");
    json_int(&json, "version", 1);
    json_slice(&json, "notation", link->notation);
    json_string(&json, "input", failing->input.data);
    json_string(&json, "expected", failing->expected.data);
    for (ProgramRole role = 0; has_code && role < PROGRAM_COUNT; role++) {
        if (link->programs[role].code.length > 0) {
            json_begin_object(&json, role_name(role));
            json_slice(&json, "code", link->programs[role].code);
            json_string(&json, "language", language_name(link->programs[role].language));
            json_end_object(&json);
        }
    }
    json_end_object(&json);
    return free_link_write(link->base, text_slice(&document), out);
}

bool findings_link_has_code(const Judge *judge, FailureLink link, Slice written) {
    static Text bare;
    if (is_free(judge)) {
        return write_free_link(judge, &link, false, &bare) && bare.length != written.length;
    }
    return slice_contains(written, "&x=");
}

bool findings_link(Judge *judge, FailureLink link, Text *out) {
    if (is_free(judge)) {
        return write_free_link(judge, &link, true, out) ||
               write_free_link(judge, &link, false, out);
    }
    LinkRequest request = replay_of_failure(judge, link.base);
    request.code = link.code;
    Claim claim = claim_of_failure(judge, link);
    if (link.code.length < LINK_MAX_BYTES && link_write(&request, out) &&
        claim_add_to_link(&claim, out)) {
        return true;
    }
    request.code.length = 0;
    claim.language = LANGUAGE_OTHER;
    return link_write(&request, out) && claim_add_to_link(&claim, out);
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
    if (!is_free(judge)) {
        Message diagnosis = findings_diagnosis(judge);
        report_sentence(phrases, "finding", &diagnosis, "diagnosis", json);
    }
}

static void report_coverage(const Judge *judge, Phrases phrases, Json *json) {
    Message sentences[] = {findings_coverage(judge), findings_slowest(judge)};
    json_begin_object(json, "coverage");
    for (int index = 0; index < message_slot_count(&sentences[0]); index++) {
        json_int(json, sentences[0].slots[index].name, sentences[0].slots[index].number);
    }
    report_sentence(phrases, "finding", &sentences[0], "text", json);
    json_end_object(json);
    // Its remark gives the time, against the real limit.
    if (findings_may_time_out(judge)) {
        json_bool(json, "isInDoubt", true);
        return;
    }
    json_begin_object(json, "slowest");
    json_int(json, "milliseconds", judge->slowest_pass);
    json_int(json, "limit", judge->request.limit_milliseconds);
    report_sentence(phrases, "finding", &sentences[1], "text", json);
    json_end_object(json);
}

static void report_description(const Judge *judge, Phrases phrases, Json *json) {
    Sentence sentences[DESCRIPTION_MAX_SENTENCES];
    int count = describe_write(&judge->description, phrases, sentences);
    json_begin_array(json, "description");
    for (int index = 0; index < count; index++) {
        json_begin_object(json, NULL);
        json_string(json, "id", sentences[index].id);
        json_string(json, "text", sentences[index].text);
        json_end_object(json);
    }
    json_end_array(json);
}

static void report_nearest(const Nearest *nearest, Json *json) {
    json_begin_object(json, "nearest");
    json_string(json, "input", nearest->passing.input.data);
    json_string(json, "expected", nearest->passing.expected.data);
    json_begin_array(json, "changes");
    for (int index = 0; index < nearest->change_count; index++) {
        json_begin_object(json, NULL);
        json_int(json, "offset", nearest->changes[index].offset);
        json_int(json, "length", nearest->changes[index].length);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void report_outputs(const Judge *judge, Json *json) {
    const Trial *best = &judge->best;
    Slice expected = text_slice(&best->test.expected);
    json_string(json, "expected", expected.data);
    json_harmless(json, "actual", trial_output(best));
    report_difference(best->behaviour.verdict, expected, trial_output(best), json);
    if (findings_has_answer_apart(judge)) {
        json_begin_object(json, "answer");
        json_harmless(json, "actual", trial_answer(best));
        report_difference(best->behaviour.verdict, expected, trial_answer(best), json);
        json_end_object(json);
    }
}

static void report_set_aside(const Supply *supply, Json *json) {
    const SetAside *aside = &supply->set_aside;
    json_begin_object(json, "setAside");
    for (Reason reason = 0; reason < REASON_COUNT; reason++) {
        json_int(json, reason_name(reason), aside->counts[reason]);
    }
    if (supply_has_example(supply)) {
        json_string(json, "program", role_name(supply->example.stopped_by));
        json_harmless(json, "input", text_slice(&supply->example.test.input));
        json_harmless(json, "errors", trial_errors(&supply->example));
    }
    json_end_object(json);
}

void report_difference(Verdict verdict, Slice expected, Slice actual, Json *json) {
    if (verdict == VERDICT_WRONG_ANSWER) {
        json_int(json, "difference", first_difference(expected, actual).index);
    }
}

void report_findings(Judge *judge, Phrases phrases, FailureLink link, Json *json) {
    Message headline = findings_headline(judge);
    bool is_inconclusive = judge_is_inconclusive(judge);
    json_string(json, "verdict", is_inconclusive ? NULL : verdict_name(judge_verdict(judge)));
    report_sentence(phrases, "finding", &headline, "text", json);
    json_int(json, "cases", judge->cases_run);
    json_int(json, "runs", judge->runs);
    if (is_free(judge)) {
        report_set_aside(&judge->supply, json);
    }
    if (is_inconclusive) {
        return;
    }
    if (!judge->has_failed) {
        report_coverage(judge, phrases, json);
        return;
    }
    const Trial *best = &judge->best;
    json_string(json, "input", best->test.input.data);
    report_outputs(judge, json);
    report_divergence(&judge->divergence, phrases, json);
    json_int(json, "status", best->status);
    json_bool(json, "deterministic", !judge->is_erratic);
    json_string(json, "original", judge->original.test.input.data);
    report_matches(judge, phrases, json);
    report_description(judge, phrases, json);
    if (judge->nearest.is_found) {
        report_nearest(&judge->nearest, json);
    }
    char buffer[LINK_MAX_BYTES];
    Text written = text_over(buffer, sizeof buffer);
    if (!is_free(judge)) {
        LinkRequest replay = replay_of_failure(judge, link.base);
        json_string(json, "link", link_write(&replay, &written) ? written.data : NULL);
        text_clear(&written);
    }
    json_string(json, "question", findings_link(judge, link, &written) ? written.data : NULL);
}

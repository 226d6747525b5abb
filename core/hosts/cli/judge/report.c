#include "hosts/cli/judge/report.h"

#include "engine/link.h"
#include "free/problem.h"
#include "hosts/cli/output.h"

#include <string.h>

static void print_heading(const Call *call, Message message) {
    putchar('\n');
    print_styled(call, STYLE_BOLD, "cli", message);
}

static void print_block(const char *text) {
    size_t length = strlen(text);
    printf("%s%s", text, length > 0 && text[length - 1] != '\n' ? "\n" : "");
}

// Line breaks count for nothing, so the values stand in a row, around the one that is marked.
static void print_values(const Call *call, const char *label, Slice text, int marked, Style style) {
    enum { AROUND = 12, LONGEST_VALUE = 40 };
    Phrases phrases = phrases_for(call, NULL);
    fputs(phrase_find(phrases, "cli", label), stdout);
    int first = larger(marked - AROUND, 0);
    fputs(first > 0 ? " …" : "", stdout);
    for (int index = 0; index <= first + 2 * AROUND; index++) {
        Slice token = next_token(&text);
        char buffer[4 * LONGEST_VALUE];
        Text value = text_over(buffer, sizeof buffer);
        add_harmless(
            (Slice){token.data, token.length < LONGEST_VALUE ? token.length : LONGEST_VALUE},
            &value);
        const char *shown = token.length > 0 ? value.data : phrase_find(phrases, "value", "none");
        if (index == marked) {
            printf(" %s[%s]%s", style_on(style), shown, style_on(STYLE_PLAIN));
        } else if (index >= first && (token.length > 0 || (index == 0 && marked < 0))) {
            printf(" %s", shown);
        }
    }
    puts(next_token(&text).length > 0 ? " …" : "");
}

static void print_ending(const Call *call, const JudgeRun *run, Difference difference) {
    const Trial *best = &run->judge.best;
    Limits limits = run->program.limits;
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%g", limits.milliseconds / 1000.0);
    const char *id = verdict_name(best->behaviour.verdict);
    bool by_signal = best->behaviour.verdict == VERDICT_RUNTIME_ERROR && best->status < 0;
    print_styled(call, STYLE_PLAIN, "ending",
                 MESSAGE(by_signal ? "signal" : id, NUMBER("place", difference.index + 1),
                         NUMBER("status", best->status), WORDS("seconds", seconds),
                         NUMBER("megabytes", limits.megabytes),
                         WORDS("signal", by_signal ? strsignal(-best->status) : "")));
}

static void print_diagnosis(const Call *call, const Judge *judge) {
    Phrases phrases = phrases_for(call, call->problem);
    const Candidate *matches[JUDGING_MAX_MISTAKES];
    int count = findings_matches(judge, matches);
    putchar('\n');
    print_styled(call, STYLE_BOLD, "finding", findings_diagnosis(judge));
    for (int index = 0; index < count; index++) {
        const Mistake *mistake = matches[index]->mistake;
        print_styled(call, STYLE_YELLOW, "cli",
                     MESSAGE("mistake", WORDS("id", mistake->id), TERM("name", mistake->id)));
        print_message(call, stdout,
                      MESSAGE("mistake_help",
                              WORDS("hint", mistake_phrase(phrases, mistake, "hint")),
                              WORDS("why", mistake_phrase(phrases, mistake, "why"))));
    }
}

// Without a trace, and with no mistake to name, it says how to get one.
static void print_trace(const Call *call, const JudgeRun *run) {
    const Judge *judge = &run->judge;
    const Candidate *matches[JUDGING_MAX_MISTAKES];
    char buffer[PHRASES_MAX_SENTENCE_BYTES];
    Text text = text_over(buffer, sizeof buffer);
    if (judge->divergence.kind != DIVERGENCE_UNTRACED) {
        divergence_write(&judge->divergence, phrases_for(call, call->problem), &text);
        print_heading(call, PLAIN_MESSAGE("trace"));
        puts(text.data);
    } else if (judge->request.judging->trace.values && findings_matches(judge, matches) == 0 &&
               !judge->extra.is_only_fault && !judge->is_borderline) {
        trace_statement(judge->request.judging, run->program.language, &text);
        print_message(call, stdout,
                      MESSAGE("trace_tip", TERM("trace", "where"), WORDS("statement", text.data)));
    }
}

static void print_errors(const Call *call, const JudgeRun *run, const char *heading) {
    if (run->errors[0]) {
        print_heading(call, PLAIN_MESSAGE(heading));
        print_block(run->errors);
    }
}

static void print_description(const Call *call, const Judge *judge) {
    Sentence sentences[DESCRIPTION_MAX_SENTENCES];
    int count = describe_write(&judge->description, phrases_for(call, call->problem), sentences);
    for (int index = 0; index < count; index++) {
        puts(sentences[index].text);
    }
}

static void print_nearest(const Call *call, const Nearest *nearest) {
    const char *input = nearest->passing.input.data;
    int printed = 0;
    print_heading(call, PLAIN_MESSAGE("nearest"));
    for (int index = 0; index < nearest->change_count; index++) {
        Span change = nearest->changes[index];
        printf("%.*s%s[%.*s]%s", change.offset - printed, input + printed, style_on(STYLE_GREEN),
               change.length, input + change.offset, style_on(STYLE_PLAIN));
        printed = change.offset + change.length;
    }
    print_block(input + printed);
    print_values(call, "expected", text_slice(&nearest->passing.expected), -1, STYLE_GREEN);
}

static void print_pass(const Call *call, const Judge *judge) {
    enum { MORE_CASES_FACTOR = 4 };
    print_styled(call, STYLE_PLAIN, "finding", findings_coverage(judge));
    print_styled(call, STYLE_PLAIN, "finding", findings_slowest(judge));
    int cases = smaller(MORE_CASES_FACTOR * judge->cases_run, MOST_CASES);
    print_message(call, stdout,
                  MESSAGE("keep_testing", NUMBER("cases", cases),
                          NUMBER("seed", (int)((judge->request.seed + 1) & INT32_MAX))));
}

static void print_failure(const Call *call, JudgeRun *run, const char *link_base) {
    Judge *judge = &run->judge;
    const Trial *best = &judge->best;
    int before = count_tokens(text_slice(&judge->original.test.input));
    int after = count_tokens(text_slice(&best->test.input));
    print_heading(call, MESSAGE(after < before && !judge->is_unshrunk ? "input_shrunk" : "input",
                                NUMBER("before", before), NUMBER("after", after)));
    print_block(best->test.input.data);

    Slice expected = text_slice(&best->test.expected);
    Difference difference = {.index = -1};
    if (best->behaviour.verdict == VERDICT_WRONG_ANSWER) {
        difference = first_difference(expected, trial_answer(best));
    }
    putchar('\n');
    print_values(call, "expected", expected, difference.index, STYLE_GREEN);
    if (findings_has_answer_apart(judge)) {
        print_values(call, "actual", trial_output(best), -1, STYLE_RED);
    }
    print_values(call, findings_has_answer_apart(judge) ? "answer" : "actual", trial_answer(best),
                 difference.index, STYLE_RED);
    print_ending(call, run, difference);
    print_description(call, judge);
    print_errors(call, run, "error_output");
    if (judge->nearest.is_found) {
        print_nearest(call, &judge->nearest);
    }
    bool is_free = problem_is_free(call->problem);
    if (!is_free) {
        print_diagnosis(call, judge);
        print_trace(call, run);
    }

    static char buffer[LINK_MAX_BYTES];
    Text link = text_over(buffer, sizeof buffer);
    FailureLink failure = judge_run_link(call, run, link_base);
    if (findings_link(judge, failure, &link)) {
        // The code is the only part that a link leaves out to fit.
        bool has_code = findings_link_has_code(judge, failure, text_slice(&link));
        bool is_asked = call->options[OPTION_INCLUDE_CODE] != NULL;
        static const char *const ids[2][3] = {
            {"replay", "replay_code_too_long", "replay_with_code"},
            {"free_link", "free_link_code_too_long", "free_link_with_code"}};
        print_heading(call, PLAIN_MESSAGE(ids[is_free][is_asked + has_code]));
        puts(link.data);
    }
}

static void print_set_aside(const Call *call, const JudgeRun *run) {
    const Supply *supply = &run->judge.supply;
    if (supply_has_example(supply)) {
        print_heading(call,
                      MESSAGE("set_aside", TERM("given", role_name(supply->example.stopped_by))));
        print_block(supply->example.test.input.data);
        print_errors(call, run, "error_output");
    }
}

static void print_remarks(const Call *call, const Remarks *remarks) {
    for (int index = 0; index < remarks->count; index++) {
        print_styled(call, STYLE_YELLOW, "remark", remarks->list[index]);
    }
}

void print_report(const Call *call, JudgeRun *run, const char *link_base) {
    if (run->build != BUILD_DONE) {
        print_styled(call, STYLE_RED, "verdict", PLAIN_MESSAGE("compile_error"));
        print_remarks(call, &run->remarks);
        print_errors(call, run, "compiler_output");
        return;
    }
    const Judge *judge = &run->judge;
    Style style = judge->has_failed ? STYLE_RED : STYLE_GREEN;
    print_styled(call, judge_is_inconclusive(judge) ? STYLE_YELLOW : style, "finding",
                 findings_headline(judge));
    print_remarks(call, &run->remarks);
    if (judge->has_failed) {
        print_failure(call, run, link_base);
    } else if (judge_is_inconclusive(judge)) {
        print_set_aside(call, run);
    } else {
        print_pass(call, judge);
    }
}

void write_report_json(const Call *call, JudgeRun *run, const char *link_base, Json *json) {
    Phrases phrases = phrases_for(call, call->problem);
    json_string(json, "problem", problem_is_free(call->problem) ? NULL : call->problem->id);
    json_harmless(json, "program", slice_of(run->program.name));
    json_string(json, "language", language_name(run->program.language));
    if (run->build == BUILD_DONE) {
        report_findings(&run->judge, phrases, judge_run_link(call, run, link_base), json);
    } else {
        json_string(json, "verdict",
                    run->build == BUILD_REJECTED ? verdict_name(VERDICT_COMPILE_ERROR) : NULL);
        json_int(json, "cases", 0);
        json_begin_array(json, "mistakes");
        json_end_array(json);
    }
    json_string(json, "errors", run->errors);
    if (run->line > 0) {
        json_int(json, "line", run->line);
    }
    report_remarks(&run->remarks, phrases, json);
}

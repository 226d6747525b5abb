// The exports that only judge.wasm has: the catalogue, comparisons and the judge.
#include "free/problem.h"
#include "hosts/wasm/exchange.h"
#include "hosts/wasm/execution.h"
#include "hosts/wasm/free.h"
#include "judge/compare.h"
#include "judge/findings.h"
#include "judge/remarks.h"
#include "problems/registry.h"

static Comparison comparison;
static Judge judge;
static CodeFacts facts;

static const CodeFacts *inspected(void) {
    return facts.file_name[0] ? &facts : NULL;
}

EXPORTED(int, snakedice_mistakes, int problem_number) {
    const Problem *problem = problem_numbered(problem_number);
    if (!problem) {
        return BAD_CALL;
    }
    Json *json = begin_reply();
    json_begin_array(json, "mistakes");
    for (const Mistake *mistake = mistakes_of(judging_of(problem)); mistake->id; mistake++) {
        static Text witness;
        text_clear(&witness);
        add_slashed(&witness, mistake->witness);
        json_begin_object(json, NULL);
        json_string(json, "id", mistake->id);
        json_string(json, "input", witness.data);
        json_end_object(json);
    }
    json_end_array(json);
    return end_reply();
}

// The answer alone, to a valid input in canonical text, as the judge gets it.
EXPORTED(int, snakedice_solve, int problem_number, size_t length) {
    static Reading reading;
    const Problem *problem = problem_numbered(problem_number);
    if (!problem || length > REQUEST_MAX_BYTES ||
        !read_canonical(&reading, problem, request_text(length))) {
        return BAD_CALL;
    }
    run_to_answer(problem, reading.input, &reading.scratch, &reading.answer);
    json_string(begin_reply(), "answer", reading.answer.data);
    return end_reply();
}

// The request is the mistake's id.
EXPORTED(int, snakedice_compare, int variant, size_t length) {
    Run *right = open_run();
    const Mistake *mistake =
        right ? find_mistake(judging_of(right->problem), request_text(length)) : NULL;
    if (!mistake) {
        return BAD_CALL;
    }
    bool is_known = variant >= 0 && variant < variant_count(mistake);
    compare_open(&comparison, right, mistake, is_known ? variant : 0);
    report_comparison(&comparison, begin_reply());
    return end_reply();
}

EXPORTED(int, snakedice_compare_seek, int step) {
    if (!open_run() || comparison.model.rules != open_run()->problem) {
        return BAD_CALL;
    }
    report_mistaken_step(&comparison, step, phrases(), begin_reply());
    return end_reply();
}

// The request is the language's name or nothing, a line break, and the code.
EXPORTED(int, snakedice_inspect, int problem_number, size_t length) {
    const Judging *judging = judging_numbered(problem_number);
    if (!judging) {
        return BAD_CALL;
    }
    Slice code = request_text(length);
    Slice named = slice_cut(&code, '\n');
    Language language = language_named(named);
    language = language == LANGUAGE_OTHER ? code_language(code) : language;
    code_inspect(code, language, &facts);
    Limits limits = limits_for(judging, language);
    char buffer[TRACE_MAX_STATEMENT_BYTES];
    Text statement = text_over(buffer, sizeof buffer);
    trace_statement(judging, language, &statement);

    Json *json = begin_reply();
    json_string(json, "language", language_name(language));
    json_string(json, "fileName", facts.file_name);
    json_string(json, "mainClass", facts.main_class);
    json_int(json, "milliseconds", limits.milliseconds);
    json_int(json, "megabytes", limits.megabytes);
    json_int(json, "longestCode", CODE_MAX_BYTES);
    json_string(json, "traceStatement", statement.data);
    return end_reply();
}

EXPORTED(int, snakedice_check_run, size_t error_length, size_t length) {
    const Run *run = open_run();
    Execution execution = {0};
    if (!run || !read_execution(error_length, length, &execution)) {
        return BAD_CALL;
    }
    static Memory state;
    Behaviour behaviour = behaviour_of(&execution, text_slice(&run->answer));
    Verdict verdict = behaviour.verdict;
    TracedRun traced = {execution.errors, verdict, facts.prints_trace};
    Divergence divergence = trace_compare(judging_of(run->problem), run->input, traced, &state);
    Remarks remarks = {0};
    remark_on_run(behaviour, execution.errors, inspected(), &remarks);
    Json *json = begin_reply();
    json_string(json, "verdict", verdict_name(verdict));
    json_string(json, "expected", run->answer.data);
    report_difference(verdict, text_slice(&run->answer), execution.output, json);
    report_divergence(&divergence, phrases(), json);
    report_remarks(&remarks, phrases(), json);
    return end_reply();
}

// The request is the expected output, and then a run as above.
EXPORTED(int, snakedice_check_output, size_t expected_length, size_t error_length, size_t length) {
    Execution execution = {0};
    Slice run = request_text(length);
    Slice expected = slice_take(&run, expected_length);
    if (!read_execution_in(run, error_length, &execution)) {
        return BAD_CALL;
    }
    Behaviour behaviour = behaviour_of(&execution, expected);
    Remarks remarks = {0};
    remark_on_run(behaviour, execution.errors, inspected(), &remarks);
    Json *json = begin_reply();
    json_string(json, "verdict", verdict_name(behaviour.verdict));
    report_difference(behaviour.verdict, expected, execution.output, json);
    report_remarks(&remarks, phrases(), json);
    return end_reply();
}

// The request is the compiler's error output.
EXPORTED(int, snakedice_check_build, size_t length) {
    Remarks remarks = {0};
    remark_on_build(request_text(length), &remarks);
    report_remarks(&remarks, phrases(), begin_reply());
    return end_reply();
}

EXPORTED(int, snakedice_judge_start, int problem_number, int limit_milliseconds, int now) {
    const Judging *judging = judging_numbered(problem_number);
    if (!judging || limit_milliseconds < 1 ||
        (!problem_has_format(judging->problem) && !judging->has_generator)) {
        return BAD_CALL;
    }
    judge_start(&judge,
                (JudgeRequest){.judging = judging,
                               .cases = JUDGE_DEFAULT_CASES,
                               .find_milliseconds = JUDGE_DEFAULT_FIND_MILLISECONDS,
                               .limit_milliseconds = limit_milliseconds,
                               .limits_of_others = {0, limit_milliseconds, limit_milliseconds},
                               .prints_trace = facts.prints_trace},
                now);
    begin_reply();
    return end_reply();
}

// For the free problem, in place of the student's limit, straight after the start.
EXPORTED(int, snakedice_judge_limit_others, int reference_milliseconds,
         int generator_milliseconds) {
    if (!judge.request.judging || judge.newest > 0 ||
        smaller(reference_milliseconds, generator_milliseconds) < 1) {
        return BAD_CALL;
    }
    supply_start(&judge.supply, (const int[]){0, reference_milliseconds, generator_milliseconds});
    begin_reply();
    return end_reply();
}

// The student's limit without the page's extra time, after the start. It has no effect on Python,
// which a judge runs far quicker with PyPy.
EXPORTED(int, snakedice_judge_real_limit, int milliseconds) {
    if (!judge.request.judging || milliseconds < 1) {
        return BAD_CALL;
    }
    judge.request.real_limit_milliseconds = facts.language == LANGUAGE_PYTHON ? 0 : milliseconds;
    begin_reply();
    return end_reply();
}

// The request is a valid input in tidy form, to be the first case of the judge that just started.
// For the free problem it is any text.
EXPORTED(int, snakedice_judge_give, size_t length) {
    static Text given;
    if (!judge.request.judging || judge.newest > 0) {
        return BAD_CALL;
    }
    const Problem *problem = judge.request.judging->problem;
    if (problem_is_free(problem)) {
        text_set(&given, request_text(length));
    } else if (read_canonical(&judge.reading, problem, request_text(length))) {
        text_clear(&given);
        record_write(&judge.reading.record, &given);
    } else {
        return BAD_CALL;
    }
    judge.request.first_input = given.data;
    begin_reply();
    return end_reply();
}

EXPORTED(int, snakedice_judge_continue, int now) {
    if (!judge_continue(&judge, now)) {
        return BAD_CALL;
    }
    begin_reply();
    return end_reply();
}

EXPORTED(int, snakedice_judge_next, int now) {
    if (!judge.request.judging) {
        return BAD_CALL;
    }
    const Trial *trial = judge_next(&judge, now);
    Json *json = begin_reply();
    json_string(json, "stage", judge_stage_name(&judge));
    json_int(json, "progress", judge_progress(&judge));
    json_int(json, "cases", judge.cases_run);
    if (trial) {
        json_begin_object(json, "trial");
        json_int(json, "ticket", trial->ticket);
        json_string(json, "program", role_name(trial->test.next));
        json_string(json, "input", trial->test.input.data);
        json_string(json, "expected", trial->test.expected.data);
        json_int(json, "milliseconds", trial->limit_milliseconds);
        json_bool(json, "mustBeFresh", trial->must_be_plain);
        json_end_object(json);
    }
    return end_reply();
}

// 1 or 0, with no reply.
EXPORTED(int, snakedice_judge_awaits, int ticket) {
    return judge_awaits(&judge, ticket);
}

EXPORTED(int, snakedice_judge_report, int ticket, int status, int milliseconds, int now,
         size_t error_length, size_t length) {
    Execution execution = {.status = status, .milliseconds = milliseconds};
    if (!judge.request.judging || !read_execution(error_length, length, &execution)) {
        return BAD_CALL;
    }
    judge_report(&judge, ticket, &execution, now);
    begin_reply();
    return end_reply();
}

// The request is the page's address. The remarks are about the code that was last inspected.
EXPORTED(int, snakedice_judge_findings, size_t length) {
    if (judge.stage != STAGE_DONE) {
        return BAD_CALL;
    }
    Remarks remarks = {0};
    remark_on_judging(&judge, inspected(), &remarks);
    Json *json = begin_reply();
    report_findings(&judge, phrases(), (FailureLink){.base = request_text(length)}, json);
    json_harmless(json, "errors", judge.has_failed ? trial_errors(&judge.best) : slice_of(""));
    report_remarks(&remarks, phrases(), json);
    return end_reply();
}

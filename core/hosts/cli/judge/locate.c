#include "hosts/cli/judge/locate.h"

// Checks make a program larger.
enum { TRACED_MEGABYTES_FACTOR = 4, LEAST_MILLISECONDS = 300 };

static bool is_native(const Program *program) {
    return program->language == LANGUAGE_C || program->language == LANGUAGE_CPP;
}

// The words of AddressSanitizer and of libstdc++'s assertions.
static bool tells_of_bad_index(Slice errors) {
    return slice_contains(errors, "buffer-overflow") ||
           slice_contains(errors, "buffer-underflow") || slice_contains(errors, "operator[]") ||
           slice_contains(errors, "out_of_range");
}

static bool tells_of_overflow(Slice errors) {
    return slice_contains(errors, "stack-overflow") || slice_contains(errors, "StackOverflowError");
}

static int remark_on_line(const char *id, int line, Remarks *remarks) {
    if (line > 0) {
        remarks_add(remarks, MESSAGE(id, NUMBER("line", line)));
    }
    return line;
}

static bool run_traced(Program *program, const Judge *judge, const Scratch *scratch, Runner *runner,
                       Execution *run) {
    const Text *input = &judge->best.test.input;
    Limits limits = program->limits;
    limits.megabytes = TRACED_MEGABYTES_FACTOR * limits.megabytes + program->runtime_megabytes;
    if (judge_verdict(judge) == VERDICT_TIME_LIMIT) {
        limits.milliseconds = clamped(wait_brief(&judge->waits, input->length),
                                      RANGE(LEAST_MILLISECONDS, 2 * LEAST_MILLISECONDS));
    }
    return program_build_traced(program, scratch, runner) &&
           runner_run(runner, &program->traced, text_slice(input), limits, run) == 0;
}

// What a traced run shows is said only if it is about the failure that was judged.
static int read_traced_run(const Program *program, Verdict verdict, Execution run,
                           Remarks *remarks) {
    const char *file_name = program->facts.file_name;
    if (run.ending == VERDICT_TIME_LIMIT) {
        Slice stack = program->language == LANGUAGE_JAVA ? run.output : run.errors;
        int line = verdict == VERDICT_TIME_LIMIT ? error_line(stack, file_name) : 0;
        return remark_on_line("stopped_line", line, remarks);
    }
    int line = error_line(run.errors, file_name);
    if (is_native(program) && tells_of_bad_index(run.errors)) {
        return remark_on_line("bad_index", line, remarks);
    }
    if (verdict == VERDICT_TIME_LIMIT) {
        return 0;
    }
    remark_on_line("crash_line", line, remarks);
    if (tells_of_overflow(run.errors)) {
        remarks_add(remarks, PLAIN_MESSAGE("too_deep"));
    }
    return line;
}

static bool needs_traced_run(const Program *program, const Judge *judge) {
    const Trial *best = &judge->best;
    switch (best->behaviour.verdict) {
    case VERDICT_TIME_LIMIT:
        return !judge->is_borderline;
    case VERDICT_RUNTIME_ERROR:
        return is_native(program) && best->status < 0;
    case VERDICT_MEMORY_LIMIT:
        // A full heap is an exception, so a JVM that had to be stopped has filled its stack.
        return program->language == LANGUAGE_JAVA && best->status < 0;
    default:
        return false;
    }
}

int locate_failure(Program *program, const Judge *judge, const Scratch *scratch, Runner *runner,
                   Remarks *remarks) {
    Verdict verdict = judge_verdict(judge);
    int line = verdict == VERDICT_RUNTIME_ERROR
                   ? error_line(trial_errors(&judge->best), program->facts.file_name)
                   : 0;
    Execution run = {0};
    if (line == 0 && needs_traced_run(program, judge) &&
        run_traced(program, judge, scratch, runner, &run)) {
        return read_traced_run(program, verdict, run, remarks);
    }
    return remark_on_line("crash_line", line, remarks);
}

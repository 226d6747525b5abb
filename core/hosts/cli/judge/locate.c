#include "hosts/cli/judge/locate.h"

// Checks make a program larger.
enum { TRACED_MEGABYTES_FACTOR = 4, LEAST_MILLISECONDS = 300 };

// The words of AddressSanitizer and of libstdc++'s assertions.
static bool tells_of_bad_index(Slice errors) {
    return slice_contains(errors, "buffer-overflow") ||
           slice_contains(errors, "buffer-underflow") || slice_contains(errors, "operator[]") ||
           slice_contains(errors, "out_of_range");
}

int locate_failure(Program *program, const Judge *judge, const Scratch *scratch, Runner *runner,
                   Remarks *remarks) {
    const Trial *best = &judge->best;
    const char *file_name = program->facts.file_name;
    bool is_native = program->language == LANGUAGE_C || program->language == LANGUAGE_CPP;
    bool crashes = best->behaviour.verdict == VERDICT_RUNTIME_ERROR;
    bool hangs = best->behaviour.verdict == VERDICT_TIME_LIMIT && !judge->is_borderline;
    int line = crashes ? error_line(trial_errors(best), file_name) : 0;
    const char *id = "crash_line";
    if ((hangs || (crashes && is_native && line == 0 && best->status < 0)) &&
        program_build_traced(program, scratch, runner)) {
        Limits limits = program->limits;
        limits.megabytes = TRACED_MEGABYTES_FACTOR * limits.megabytes + program->runtime_megabytes;
        if (hangs) {
            limits.milliseconds = clamped(wait_brief(&judge->waits, best->test.input.length),
                                          RANGE(LEAST_MILLISECONDS, 2 * LEAST_MILLISECONDS));
        }
        Execution run = {0};
        if (runner_run(runner, &program->traced, text_slice(&best->test.input), limits, &run)) {
            return 0;
        }
        bool was_stopped = run.ending == VERDICT_TIME_LIMIT;
        line = error_line(program->language == LANGUAGE_JAVA ? run.output : run.errors, file_name);
        if (is_native && !was_stopped && tells_of_bad_index(run.errors)) {
            id = "bad_index";
        } else if (hangs != was_stopped) {
            return 0;
        } else if (hangs) {
            id = "stopped_line";
        }
    }
    if (line > 0) {
        remarks_add(remarks, MESSAGE(id, NUMBER("line", line)));
    }
    return line;
}

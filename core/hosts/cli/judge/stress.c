// The command "stress": the judge, on a problem that is not built in.
#include "free/problem.h"
#include "free/samples.h"
#include "hosts/cli/commands.h"
#include "hosts/cli/input.h"
#include "hosts/cli/judge/command.h"
#include "hosts/cli/output.h"

#include <errno.h>
#include <string.h>

static bool read_option_file(const Call *call, Option option, size_t limit, Slice *text) {
    const char *path = call->options[option];
    bool is_read = read_as_utf8(strcmp(path, "-") == 0 ? NULL : path, limit, text);
    if (!is_read) {
        print_error(call,
                    MESSAGE("cannot_read", WORDS("path", path), WORDS("cause", strerror(errno))));
    }
    return is_read;
}

static bool read_format(const Call *call, FreeProblem *free, Settings *settings) {
    static Reading reading;
    static Text notation;
    const char *path = call->options[OPTION_FORMAT];
    Slice text = slice_of("");
    if (path && !read_option_file(call, OPTION_FORMAT, (size_t)4 * FORMAT_MAX_BYTES, &text)) {
        return false;
    }
    if (!free_problem_open(free, text, &reading)) {
        char buffer[PHRASES_MAX_SENTENCE_BYTES];
        Text sentence = text_over(buffer, sizeof buffer);
        phrase_write(phrases_for(call, NULL), "notation", &free->fault.message, &sentence);
        print_error(call, MESSAGE("bad_format", WORDS("path", path), WORDS("text", sentence.data),
                                  NUMBER("line", free->fault.span.line),
                                  NUMBER("column", free->fault.span.column)));
        return false;
    }
    if (path && !problem_has_format(&free->problem)) {
        print_error(call, MESSAGE("empty_file", WORDS("path", path)));
        return false;
    }
    tidy_sample(text, &notation);
    settings->notation = text_slice(&notation);
    return true;
}

static bool read_first_sample(const Call *call, JudgeRequest *request) {
    static Samples samples;
    const char *path = call->options[OPTION_INPUT];
    uint32_t pick = PICK_THE_ONLY_ONE;
    Slice text;
    if (!path) {
        return true;
    }
    if (!call_number(call, OPTION_PICK, 1, SAMPLES_MAX, &pick) ||
        !read_option_file(call, OPTION_INPUT, FREE_MAX_BYTES, &text)) {
        return false;
    }
    if (text.length > FREE_MAX_BYTES) {
        print_error(call, MESSAGE("input_too_long", WORDS("path", path),
                                  NUMBER("megabytes", FREE_MAX_BYTES >> 20)));
        return false;
    }
    split_samples(text, &samples);
    if (pick == PICK_THE_ONLY_ONE ? samples.count != 1 : (int)pick > samples.count) {
        print_error(call, MESSAGE(samples.count > 0 ? "pick_a_sample" : "empty_file",
                                  WORDS("path", path), NUMBER("count", samples.count)));
        return false;
    }
    request->first_input = samples.list[larger((int)pick, 1) - 1].input.data;
    return true;
}

ExitCode command_stress(const Call *call) {
    static FreeProblem free;
    const char *const *options = call->options;
    if (!names_one_kind_of_program(call) || !options[OPTION_REFERENCE] ||
        (!options[OPTION_FORMAT] && !options[OPTION_GENERATOR])) {
        print_error(call, PLAIN_MESSAGE("stress_needs"));
        return EXIT_BAD_CALL;
    }
    Settings settings = {.others = {[PROGRAM_REFERENCE] = options[OPTION_REFERENCE],
                                    [PROGRAM_GENERATOR] = options[OPTION_GENERATOR]}};
    if (!read_format(call, &free, &settings) || !read_first_sample(call, &settings.request)) {
        return EXIT_BAD_CALL;
    }
    Judging judging = free_judging(&free.problem, options[OPTION_GENERATOR] != NULL);
    settings.request.judging = &judging;
    Call with_problem = *call;
    with_problem.problem = &free.problem;
    return judge_submissions(&with_problem, settings);
}

#include "hosts/cli/judge/program.h"

#include "hosts/cli/embedded.h"
#include "hosts/cli/judge/source_file.h"
#include "hosts/cli/output.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only some systems declare it

#define WORD_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static const Limits COMPILER_LIMITS = {.milliseconds = 60000, .megabytes = 4096};

typedef struct {
    const Call *call;
    Program *program;
    const Scratch *scratch;
    Runner *runner;
    Execution *compilation;
    int launches_made;
} Build;

// Korean class names need a UTF-8 locale, and a compiler's temporary files should go with ours.
static void set_environment(Program *program, const Scratch *scratch) {
    snprintf(program->temporary_variable, sizeof program->temporary_variable, "TMPDIR=%s",
             scratch->path);
    int count = 0;
    program->environment[count++] = "LC_ALL=C.UTF-8";
    program->environment[count++] = program->temporary_variable;
    program->environment[count++] = "ASAN_OPTIONS=handle_abort=1:handle_sigill=1:detect_leaks=0";
    for (char **variable = environ; *variable && count + 1 < PROGRAM_MAX_VARIABLES; variable++) {
        if (strncmp(*variable, "LC_ALL=", 7) != 0 && strncmp(*variable, "TMPDIR=", 7) != 0) {
            program->environment[count++] = *variable;
        }
    }
    program->environment[count] = NULL;
}

static Launch launch_of(const Build *build, const char *const *words) {
    return (Launch){words[0], words, build->program->environment, build->scratch->path, 0, 0};
}

// Like launch_of, with a copy of the words that outlives the build.
static Launch kept_launch(Build *build, const char *const *words) {
    const char **kept = build->program->words[build->launches_made++];
    for (int index = 0; (kept[index] = words[index]); index++) {
    }
    return launch_of(build, kept);
}

static Launch traced_launch(Build *build, int stop_signal, const char *const *words) {
    Launch launch = kept_launch(build, words);
    launch.stop_signal = stop_signal;
    return launch;
}

// `names` are tried in turn.
static bool find_tool(const Build *build, const char *const *names, char *path) {
    for (const char *const *name = names; *name; name++) {
        if (find_program(*name, path)) {
            return true;
        }
    }
    print_error(build->call, MESSAGE("tool_missing", WORDS("path", build->program->name),
                                     WORDS("tool", names[0]),
                                     TERM("install", language_name(build->program->language))));
    return false;
}

static bool stage(const Build *build, const char *name, Slice contents) {
    bool is_written = scratch_write(build->scratch, name, contents);
    if (!is_written) {
        print_error(build->call, MESSAGE("no_scratch", WORDS("cause", strerror(errno))));
    }
    return is_written;
}

static bool stage_runtime(const Build *build, const char *name) {
    return stage(build, name, slice_of(embedded_runtime(name)));
}

static BuildResult compile(const Build *build, const char *const *words) {
    Launch launch = launch_of(build, words);
    int failure =
        runner_run(build->runner, &launch, slice_of(""), COMPILER_LIMITS, build->compilation);
    if (failure) {
        print_error(build->call, MESSAGE("cannot_start", WORDS("path", words[0]),
                                         WORDS("cause", strerror(failure))));
        return BUILD_IMPOSSIBLE;
    }
    return build->compilation->ending == VERDICT_ACCEPTED ? BUILD_DONE : BUILD_REJECTED;
}

#define NATIVE_OPTIONS(program)                                                                    \
    (program)->facts.file_name, (program)->language == LANGUAGE_C ? "-std=gnu11" : "-std=gnu++17", \
        "-DONLINE_JUDGE", "-DBOJ", "-w", "-lm"

// A static program starts in half the time, but not every system can link one.
static BuildResult build_native(Build *build) {
    Program *program = build->program;
    bool is_c = program->language == LANGUAGE_C;
    char *compiler = program->paths[0];
    if (!find_tool(build,
                   is_c ? WORD_LIST("gcc", "cc", "clang") : WORD_LIST("g++", "c++", "clang++"),
                   compiler)) {
        return BUILD_IMPOSSIBLE;
    }
    const char *words[] = {compiler, NATIVE_OPTIONS(program), "-O2", "-o", "main", "-static", NULL};
    BuildResult result = compile(build, words);
    Slice errors = build->compilation->errors;
    if (result == BUILD_REJECTED &&
        (slice_contains(errors, "cannot find -l") || slice_contains(errors, "crt0"))) {
        words[COUNT_OF(words) - 2] = NULL;
        result = compile(build, words);
    }
    program->usual.plain = kept_launch(build, WORD_LIST("./main"));
    program->traced = traced_launch(build, SIGABRT, WORD_LIST("./traced"));
    return result;
}

bool program_build_traced(Program *program, const Scratch *scratch, Runner *runner) {
    if (program->language != LANGUAGE_C && program->language != LANGUAGE_CPP) {
        return program->traced.path != NULL;
    }
    const char *const *words = WORD_LIST(program->paths[0], NATIVE_OPTIONS(program), "-g1", "-o",
                                         "traced", "-fsanitize=address", "-D_GLIBCXX_ASSERTIONS");
    Launch launch = launch_of(&(Build){.program = program, .scratch = scratch}, words);
    Execution compilation;
    return runner_run(runner, &launch, slice_of(""), COMPILER_LIMITS, &compilation) == 0 &&
           compilation.ending == VERDICT_ACCEPTED;
}

// A version manager's shim takes longer to start than Python does, so Python is asked where
// it really is.
static BuildResult build_python(Build *build) {
    static const char CHECK[] = "import sys; sys.tracebacklimit = 0\n"
                                "compile(open('main.py', 'rb').read(), 'main.py', 'exec')\n"
                                "print(sys.executable)";
    Program *program = build->program;
    char *python = program->paths[0];
    char *pypy = program->paths[1];
    if (!find_tool(build, WORD_LIST("python3", "pypy3"), python) ||
        !stage_runtime(build, "warm.py")) {
        return BUILD_IMPOSSIBLE;
    }
    BuildResult result = compile(build, WORD_LIST(python, "-c", CHECK));
    Slice printed = build->compilation->output;
    if (result == BUILD_DONE && printed.length > 1 && printed.data[0] == '/') {
        snprintf(python, SCRATCH_MAX_PATH, "%.*s", (int)printed.length - 1, printed.data);
    }
    program->usual = (Runtime){kept_launch(build, WORD_LIST(python, "main.py")),
                               kept_launch(build, WORD_LIST(python, "warm.py", "main.py"))};
    program->traced = traced_launch(build, SIGABRT, WORD_LIST(python, "-Xfaulthandler", "main.py"));
    // PyPy lags behind CPython, and may not know the program's syntax.
    if (result == BUILD_DONE && find_program("pypy3", pypy) &&
        compile(build, WORD_LIST(pypy, "-c", CHECK)) == BUILD_DONE) {
        program->faster = (Runtime){kept_launch(build, WORD_LIST(pypy, "main.py")),
                                    kept_launch(build, WORD_LIST(pypy, "warm.py", "main.py"))};
    }
    return result;
}

// In a folder of their own, because the student's file is named after its class.
#define JAVA_RUNTIME_FOLDER "warm-runtime/"
#define JAVA_RUNTIME_FILE(name) (JAVA_RUNTIME_FOLDER name ".java")
#define JAVA_RUNTIME_FILES                                                      \
    JAVA_RUNTIME_FILE("Warm"), JAVA_RUNTIME_FILE("ProgramRun"),                 \
        JAVA_RUNTIME_FILE("ProgramLoader"), JAVA_RUNTIME_FILE("ProgramSystem"), \
        JAVA_RUNTIME_FILE("ProgramRuntime"), JAVA_RUNTIME_FILE("Redirector"),   \
        JAVA_RUNTIME_FILE("Constant")

static bool stage_java_runtime(const Build *build) {
    static const char *const paths[] = {JAVA_RUNTIME_FILES};
    for (int index = 0; index < COUNT_OF(paths); index++) {
        const char *text = embedded_runtime(paths[index] + strlen(JAVA_RUNTIME_FOLDER));
        if (!stage(build, paths[index], slice_of(text))) {
            return false;
        }
    }
    return true;
}

// The limit is the heap's, as on the original judge.
static BuildResult build_java(Build *build) {
    enum { VIRTUAL_MACHINE_MEGABYTES = 256, STACK_MEGABYTES = 512 };
    Program *program = build->program;
    char *javac = program->paths[0];
    char *java = program->paths[1];
    if (!find_tool(build, WORD_LIST("javac"), javac) ||
        !find_tool(build, WORD_LIST("java"), java) || !stage_java_runtime(build)) {
        return BUILD_IMPOSSIBLE;
    }
    program->runtime_megabytes = VIRTUAL_MACHINE_MEGABYTES + STACK_MEGABYTES;
    snprintf(program->heap_option, sizeof program->heap_option, "-Xmx%dm",
             program->limits.megabytes);
    const char *main_class = program->facts.main_class;
#define JAVA                                                                                  \
    java, program->heap_option, "-Xms8m", "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", \
        "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", "."
    program->usual =
        (Runtime){kept_launch(build, WORD_LIST(JAVA, main_class)),
                  kept_launch(build, WORD_LIST(JAVA, "snakedice.warm.Warm", ".", main_class))};
    // With a smaller stack, endless recursion ends in an exception before memory runs out.
    program->traced = traced_launch(build, SIGQUIT, WORD_LIST(JAVA, "-Xss64m", main_class));
#undef JAVA
    return compile(build, WORD_LIST(javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                                    "-encoding", "UTF-8", "-nowarn", "-XDstringConcat=inline", "-d",
                                    ".", program->facts.file_name, JAVA_RUNTIME_FILES));
}

static BuildResult build_javascript(Build *build) {
    Program *program = build->program;
    char *node = program->paths[0];
    // With a package.json of its own, none further up can make the program a module.
    if (!find_tool(build, WORD_LIST("node", "nodejs"), node) || !stage_runtime(build, "warm.cjs") ||
        !stage_runtime(build, "node-shims.cjs") || !stage(build, "package.json", slice_of("{}"))) {
        return BUILD_IMPOSSIBLE;
    }
    const char *stack = "--stack-size=65536";
    program->usual = (Runtime){kept_launch(build, WORD_LIST(node, stack, "main.js")),
                               kept_launch(build, WORD_LIST(node, stack, "warm.cjs", "main.js"))};
    program->traced =
        traced_launch(build, SIGINT, WORD_LIST(node, stack, "--trace-sigint", "main.js"));
    // Node must reach its own limit before the system's, or it dies with no message.
    program->usual.plain.stack_megabytes = program->usual.warm.stack_megabytes =
        program->traced.stack_megabytes = 72;
    return compile(build, WORD_LIST(node, "--check", "main.js"));
}

BuildResult program_build(const Call *call, Program *program, const Scratch *scratch,
                          Runner *runner, Execution *compilation) {
    static BuildResult (*const builders[])(Build *) = {build_native, build_native, build_python,
                                                       build_java, build_javascript};
    if (program->language == LANGUAGE_OTHER) {
        print_error(call,
                    MESSAGE(*call->problem->id ? "unknown_extension" : "unknown_language_of",
                            WORDS("path", program->name), WORDS("problem", call->problem->id)));
        return BUILD_IMPOSSIBLE;
    }
    Build build = {call, program, scratch, runner, compilation, 0};
    Slice code;
    if (!load_source_file(call, program->name, &code)) {
        return BUILD_IMPOSSIBLE;
    }
    program->code = code;
    code_inspect(code, program->language, &program->facts);
    set_environment(program, scratch);
    return stage(&build, program->facts.file_name, code) ? builders[program->language](&build)
                                                         : BUILD_IMPOSSIBLE;
}

BuildResult program_from_command(const Call *call, Program *program) {
    if (!find_program(program->name, program->paths[0])) {
        print_error(call, MESSAGE("command_missing", WORDS("path", program->name)));
        return BUILD_IMPOSSIBLE;
    }
    program->usual.plain =
        (Launch){program->paths[0], call->after_dashes, (const char *const *)environ, NULL, 0, 0};
    return BUILD_DONE;
}

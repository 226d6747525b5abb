// A student's program, built and ready to start, with the machine's own compilers.
#ifndef SNAKEDICE_PROGRAM_H
#define SNAKEDICE_PROGRAM_H

#include "hosts/cli/call.h"
#include "hosts/cli/judge/runner.h"
#include "judge/code.h"

// A way to run it. The warm launch has no path if the language needs none.
typedef struct {
    Launch plain;
    Launch warm;
} Runtime;

enum { PROGRAM_MAX_WORDS = 20, PROGRAM_MAX_VARIABLES = 4096 };

typedef struct {
    const char *name; // as the user gave it
    Language language;
    Limits limits;
    int runtime_megabytes; // what the runtime itself may use on top
    int faster_megabytes;  // and what PyPy may
    Slice code;            // as UTF-8, until the next program is built. A command has none
    CodeFacts facts;
    Runtime usual;
    Runtime faster; // PyPy, where it is installed
    Launch traced;  // prints its stack when it crashes or is stopped; C and C++ must build it first

    // What the launches point into.
    char paths[3][SCRATCH_MAX_PATH];
    char heap_option[32];
    const char *words[5][PROGRAM_MAX_WORDS];
    char temporary_variable[SCRATCH_MAX_PATH + 16];
    const char *environment[PROGRAM_MAX_VARIABLES];
} Program;

typedef enum { BUILD_DONE, BUILD_REJECTED, BUILD_IMPOSSIBLE } BuildResult;

// `program` comes with its name, language and limits. A rejection leaves the compiler's output in
// `compilation`. What is impossible has been explained to the user.
BuildResult program_build(const Call *call, Program *program, const Scratch *scratch,
                          Runner *runner, Execution *compilation);

// Makes `traced` ready. Returns false if this machine's tools cannot.
bool program_build_traced(Program *program, const Scratch *scratch, Runner *runner);

// The command after "--".
BuildResult program_from_command(const Call *call, Program *program);

#endif

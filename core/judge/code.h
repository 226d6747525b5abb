// What can be told from a student's source text without compiling it.
#ifndef SNAKEDICE_CODE_H
#define SNAKEDICE_CODE_H

#include "judge/newer_features.h"

enum { CODE_MAX_BYTES = 512 * 1024, CODE_MAX_NAME_BYTES = 256 };

typedef struct {
    Language language;
    int redirect_line;                    // of a string that names a data file, or 0
    char redirect[CODE_MAX_NAME_BYTES];   // that name
    bool is_redirect_guarded;             // the code seems to ask where it is running
    char file_name[CODE_MAX_NAME_BYTES];  // what its compiler needs the file to be called
    char main_class[CODE_MAX_NAME_BYTES]; // Java's, as the runtime names it
    bool prints_trace;
    NewerFeature newer;

    // A line with C's input or output beside C++'s, after sync_with_stdio(false); or 0.
    int mixed_input_line;
    int mixed_output_line;
} CodeFacts;

// The likeliest, and Python if nothing tells.
Language code_language(Slice code);

// `code` is UTF-8.
void code_inspect(Slice code, Language language, CodeFacts *facts);

#endif

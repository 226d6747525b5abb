#include "engine/paste/code.h"

#include <string.h>

static const char *const OPENINGS[] = {"#include", "#define", "import ", "def ",   "print(",
                                       "return ",  "using ",  "public ", "while ", "while("};
static const char *const CALLS[] = {"input(", "range(", "main(", "require("};

static bool is_program_line(Stretch line) {
    for (int index = 0; index < COUNT_OF(OPENINGS); index++) {
        if (stretch_has_at(&line, line.begin, OPENINGS[index])) {
            return true;
        }
    }
    for (int at = line.begin; at < line.end; at++) {
        for (int index = 0; line.source->plain[at] == '(' && index < COUNT_OF(CALLS); index++) {
            if (stretch_has_at(&line, at + 1 - (int)strlen(CALLS[index]), CALLS[index])) {
                return true;
            }
        }
    }
    return false;
}

// A string is how a program holds a whole input, so a line with one is not passed over.
static bool is_statement(Stretch line) {
    const char *plain = line.source->plain;
    return !stretch_is_empty(line) && is_ascii_letter(plain[line.begin]) &&
           (stretch_has(&line, '=') || strchr(";{", plain[line.end - 1])) &&
           !stretch_has(&line, '"') && !stretch_has(&line, '`') &&
           !(stretch_has(&line, '\'') && !stretch_has(&line, '['));
}

static int brackets_opened(Stretch line) {
    int depth = 0;
    for (int at = line.begin; at < line.end; at++) {
        char character = line.source->plain[at];
        depth += character == '[' || character == '{' || character == '(';
        depth -= character == ']' || character == '}' || character == ')';
    }
    return depth;
}

CodeFound find_code(Source *source) {
    CodeFound found = CODE_NONE;
    for (Stretch rest = whole_source(source, NULL); !stretch_is_empty(rest);) {
        Stretch line = stretch_take_line(&rest);
        if (is_program_line(line)) {
            return CODE_PROGRAM;
        }
        found = is_statement(line) ? CODE_ASSIGNMENTS : found;
    }
    return found;
}

void mark_code(Source *source) {
    // Of a table that an assignment began, whose rows all have brackets or commas.
    int depth = 0;
    for (Stretch rest = whole_source(source, NULL); !stretch_is_empty(rest);) {
        Stretch line = stretch_take_line(&rest);
        bool is_in_table = depth > 0 && stretch_has(&line, ',');
        if (is_in_table || is_statement(line) || is_program_line(line)) {
            stretch_give_role(line, ROLE_REMARK);
        }
        depth = is_in_table || stretch_has(&line, '=')
                    ? (is_in_table ? depth : 0) + brackets_opened(line)
                    : 0;
    }
}

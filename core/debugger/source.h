// A student's source as tokens, in which the code that starts on a line can be found.
#ifndef SNAKEDICE_SOURCE_H
#define SNAKEDICE_SOURCE_H

#include "base/memory.h"
#include "judge/lexer.h"

typedef struct {
    Lexeme lexeme; // an operator of several marks is one
    int line;
    int indent;       // of its line
    bool starts_line; // and does not go on from the line before
} SourceToken;

// Zero it before its first use.
typedef struct {
    Language language;
    int count;
    SourceToken *tokens;
    Text code;
    Memory memory;
} Source;

// It keeps a copy of the code.
void source_open(Source *source, Slice code, Language language);
void source_release(Source *source);

// The tokens of a line, and of those that it is joined to by open brackets or operators. It is
// empty, with `max` below `min`, if the line has none.
Range source_line(const Source *source, int line);

// Whether the word is on a less indented line above the token: a function's name, for instance.
bool source_is_under(const Source *source, int token, Slice word);

// Whether a word or an operator is one of `choices`, which have spaces between them.
bool is_one_of(Lexeme lexeme, const char *choices);

bool same_slice(Slice first, Slice second);

#endif

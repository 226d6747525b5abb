// Cuts source text into words, strings and marks, and passes over its comments.
#ifndef SNAKEDICE_LEXER_H
#define SNAKEDICE_LEXER_H

#include "judge/language.h"

typedef enum { LEXEME_END, LEXEME_WORD, LEXEME_STRING, LEXEME_MARK } LexemeKind;

typedef struct {
    LexemeKind kind;
    Slice text; // of a string, without its quotes
} Lexeme;

typedef struct {
    Slice rest;
    Language language;
} Lexer;

Lexeme next_lexeme(Lexer *lexer);

bool is_lexeme(Lexeme lexeme, const char *text);

// The bit for its place in `words`, which have spaces between them; or 0.
unsigned place_among(Lexeme lexeme, const char *words);

int line_of_lexeme(Slice code, Lexeme lexeme);

#endif

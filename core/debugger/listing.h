// A student's source as tokens, in which the code that starts on a line can be found.
#ifndef SNAKEDICE_LISTING_H
#define SNAKEDICE_LISTING_H

#include "base/memory.h"
#include "judge/lexer.h"

typedef struct {
    Lexeme lexeme; // an operator of several marks is one
    int line;
    int indent;       // of its line
    bool starts_line; // and does not go on from the line before
} ListingToken;

// Zero it before its first use.
typedef struct {
    Language language;
    int count;
    ListingToken *tokens;
    Text code;
    Memory memory;
} Listing;

// It keeps a copy of the code.
void listing_open(Listing *listing, Slice code, Language language);
void listing_release(Listing *listing);

// The tokens of a line, and of those that it is joined to by open brackets or operators. It is
// empty, with `max` below `min`, if the line has none.
Range listing_line(const Listing *listing, int line);

// Whether a less indented line above the token defines a function of this name.
bool listing_is_under(const Listing *listing, int token, Slice word);

// Whether a word or an operator is one of `choices`, which have spaces between them.
bool is_one_of(Lexeme lexeme, const char *choices);

#endif

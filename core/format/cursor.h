// Walks a Source value by value, keeping count of lines and columns.
#ifndef SNAKEDICE_CURSOR_H
#define SNAKEDICE_CURSOR_H

#include "format/source.h"

// Larger numbers saturate here, beyond every bound, instead of wrapping round into one.
enum { TOKEN_MAX_NUMBER = 2000000000 };

typedef enum { TOKEN_END, TOKEN_NUMBER, TOKEN_LETTER, TOKEN_WORD } TokenKind;

typedef struct {
    TokenKind kind;
    int value; // the number, or the letter in upper case
    bool starts_line;
    Span span; // at the end: the empty place just after the last value
} Token;

// What makes one value. The last two are for rows that are written with no spaces.
typedef enum { UNIT_WORD, UNIT_CHARACTER, UNIT_DIGIT } TokenUnit;

// A plain value: copy it to look ahead.
typedef struct {
    const Source *source;
    int offset;
    int end;
    int line;
    int column;
    bool at_line_start;
    TokenUnit unit;
    unsigned roles; // a bit for each Role that it takes for values
} Cursor;

Cursor cursor_at_start(const Source *source);

// Moves forwards to `offset`, whatever lies between.
void cursor_move_to(Cursor *cursor, int offset);

Token cursor_next(Cursor *cursor);
Token cursor_peek(const Cursor *cursor);
bool cursor_is_exhausted(const Cursor *cursor);
bool cursor_ends_line(const Cursor *cursor);

// Takes the next value and all that follow it on its line. Returns how many there were.
int cursor_take_line(Cursor *cursor, Span *span);

#endif

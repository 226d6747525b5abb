#include "format/cursor.h"

Cursor cursor_at_start(const Source *source) {
    return (Cursor){.source = source,
                    .end = source->length,
                    .line = 1,
                    .column = 1,
                    .at_line_start = true,
                    .roles = 1U << ROLE_DATA};
}

static bool is_at_separator(const Cursor *cursor) {
    char character = cursor->source->plain[cursor->offset];
    return character == ' ' || character == '\n' ||
           !(cursor->roles & 1U << cursor->source->roles[cursor->offset]);
}

static void advance(Cursor *cursor) {
    char character = cursor->source->plain[cursor->offset];
    cursor->at_line_start |=
        character == '\n' || cursor->source->roles[cursor->offset] == ROLE_BREAK;
    cursor->line += character == '\n';
    cursor->column = character == '\n' ? 1 : cursor->column + (character != PLAIN_INVISIBLE);
    cursor->offset++;
}

void cursor_move_to(Cursor *cursor, int offset) {
    while (cursor->offset < offset) {
        advance(cursor);
    }
}

// Returns false, and stays where it was, if no value is left.
static bool skip_to_value(Cursor *cursor) {
    for (Cursor ahead = *cursor; ahead.offset < ahead.end; advance(&ahead)) {
        if (!is_at_separator(&ahead) && ahead.source->plain[ahead.offset] != PLAIN_INVISIBLE) {
            *cursor = ahead;
            return true;
        }
    }
    return false;
}

Token cursor_next(Cursor *cursor) {
    bool found = skip_to_value(cursor);
    Token token = {.span = {cursor->offset, 0, cursor->line, cursor->column}};
    if (!found) {
        return token;
    }
    token.starts_line = cursor->at_line_start;
    cursor->at_line_start = false;

    const char *plain = cursor->source->plain;
    char first = plain[cursor->offset];
    int signs = first == '-' || first == '+';
    int longest = cursor->unit == UNIT_WORD ? INT32_MAX : 1 + (cursor->unit == UNIT_DIGIT && signs);
    int visible = 0;
    int digits = 0;
    int64_t magnitude = 0;
    for (; cursor->offset < cursor->end && !is_at_separator(cursor) && visible < longest;
         cursor->offset++) {
        char character = plain[cursor->offset];
        if (character == PLAIN_INVISIBLE) {
            continue;
        }
        visible++;
        token.span.length = cursor->offset + 1 - token.span.offset;
        if (character >= '0' && character <= '9') {
            digits++;
            magnitude = magnitude * 10 + (character - '0');
            magnitude = magnitude > TOKEN_MAX_NUMBER ? TOKEN_MAX_NUMBER : magnitude;
        }
    }
    cursor->column += visible;

    if (digits > 0 && digits + signs == visible && cursor->unit != UNIT_CHARACTER) {
        token.kind = TOKEN_NUMBER;
        token.value = (int)(first == '-' ? -magnitude : magnitude);
    } else if (visible == 1 && first != PLAIN_FOREIGN) {
        token.kind = TOKEN_LETTER;
        token.value = first >= 'a' && first <= 'z' ? first - 'a' + 'A' : first;
    } else {
        token.kind = TOKEN_WORD;
    }
    return token;
}

Token cursor_peek(const Cursor *cursor) {
    Cursor ahead = *cursor;
    return cursor_next(&ahead);
}

bool cursor_is_exhausted(const Cursor *cursor) {
    Cursor ahead = *cursor;
    return !skip_to_value(&ahead);
}

bool cursor_ends_line(const Cursor *cursor) {
    Cursor ahead = *cursor;
    return !skip_to_value(&ahead) || ahead.at_line_start;
}

int cursor_take_line(Cursor *cursor, Span *span) {
    Token first = cursor_next(cursor);
    *span = first.span;
    if (first.kind == TOKEN_END) {
        return 0;
    }
    for (int count = 1;; count++) {
        Cursor ahead = *cursor;
        Token token = cursor_next(&ahead);
        if (token.kind == TOKEN_END || token.starts_line) {
            return count;
        }
        *cursor = ahead;
        span->length = token.span.offset + token.span.length - span->offset;
    }
}

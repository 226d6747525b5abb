// What the parsers of lines and of expressions share.
#ifndef SNAKEDICE_PARSER_H
#define SNAKEDICE_PARSER_H

#include "format/notation.h"

typedef struct {
    Format *format;
    Text strings;
    int term_count;
    int choice_count;
    Slice line; // the present one
    int line_number;
    NotationFault fault; // the first
} Parser;

static inline void parser_fail(Parser *parser, const char *id, Slice found) {
    if (!parser->fault.id) {
        int column = (int)(found.data - parser->line.data) + 1;
        parser->fault = (NotationFault){id, parser->line_number, column, found};
    }
}

// A copy with a NUL, which lasts as long as the format.
static inline const char *parser_keep(Parser *parser, Slice text, const char *ending) {
    const char *kept = parser->strings.data + parser->strings.length;
    text_add_bytes(&parser->strings, text.data, text.length);
    text_add(&parser->strings, ending);
    text_add_char(&parser->strings, '\0');
    return kept;
}

// How much of the front of `text` is a name.
size_t name_length(Slice text);

// After a fault it is the number 0.
Expression parse_expression(Parser *parser, Slice text);

#endif

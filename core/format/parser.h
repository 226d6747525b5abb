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
    NotationFault fault;  // the first
    bool names_any_field; // an expression may, and does not make a size of it
} Parser;

// Returns false if the line is not one of its own.
typedef bool LineParser(Parser *parser, Slice line, void *context);

// Like notation_parse, but each line is first offered to `other`.
NotationFault notation_parse_with(Format *format, Slice notation, LineParser *other, void *context);

// Empty at the end of the line, or at a comment.
Slice take_word(Slice *rest);
bool takes_word(Slice *rest, const char *word);

// Fills in the alternatives of `field`.
void parse_domain(Parser *parser, Field *field, Slice text, bool is_packed);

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

// Whether the fields of `line` have one value each on the line `present`.
bool is_in_scope(const FormatLine *line, const FormatLine *present);

// After a fault it is the number 0.
Expression parse_expression(Parser *parser, Slice text);

#endif

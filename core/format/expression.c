// Parses counts and bounds such as "N", "2N", "R*C", "(N-1)/2" and "2^N".
#include "format/parser.h"
#include "format/source.h"

static const Term ZERO = {.operation = TERM_NUMBER};

size_t name_length(Slice text) {
    size_t length = 0;
    for (; length < text.length; length++) {
        char lower = (char)(text.data[length] | ' ');
        if ((lower < 'a' || lower > 'z') && text.data[length] != '_' &&
            (length == 0 || !is_digit(text.data[length]))) {
            break;
        }
    }
    return length;
}

static bool takes(Slice *rest, char character) {
    bool is_next = rest->length > 0 && rest->data[0] == character;
    slice_take(rest, is_next);
    return is_next;
}

static const Term *add_term(Parser *parser, Term term, Slice at) {
    if (parser->term_count == FORMAT_MAX_TERMS) {
        parser_fail(parser, "too_long", at);
        return &ZERO;
    }
    parser->format->terms[parser->term_count] = term;
    return &parser->format->terms[parser->term_count++];
}

bool is_in_scope(const FormatLine *line, const FormatLine *present) {
    return line == present ||
           (!line_repeats(line) && (!line->is_in_group || line >= first_of_group(present)));
}

static const Term *parse_field_name(Parser *parser, Slice name) {
    Format *format = parser->format;
    for (int index = format->field_count - 1; index >= 0; index--) {
        Field *field = &format->fields[index];
        if (slice_equals(name, field->symbol)) {
            const FormatLine *line = line_of_field(format, field);
            if (!parser->names_any_field) {
                if (field_is_word(field) ||
                    !is_in_scope(line, &format->lines[format->line_count - 1])) {
                    parser_fail(parser, "no_single_number", name);
                }
                field->is_size |= !line_repeats(line);
            }
            return add_term(parser, (Term){.operation = TERM_FIELD, .value = index}, name);
        }
    }
    parser_fail(parser, "unknown_name", name);
    return &ZERO;
}

static const Term *parse_sum(Parser *parser, Slice *rest);

static const Term *parse_operand(Parser *parser, Slice *rest) {
    Slice start = *rest;
    if (takes(rest, '(')) {
        const Term *inner = parse_sum(parser, rest);
        if (!takes(rest, ')')) {
            parser_fail(parser, "expected_number", start);
        }
        return inner;
    }
    if (name_length(*rest) > 0) {
        return parse_field_name(parser, slice_take(rest, name_length(*rest)));
    }
    bool is_negative = takes(rest, '-');
    size_t digits = 0;
    while (digits < rest->length && is_digit(rest->data[digits])) {
        digits++;
    }
    uint32_t number = 0;
    if (!slice_to_number(slice_take(rest, digits), FORMAT_MAX_NUMBER, &number)) {
        parser_fail(parser, digits > 0 ? "number_too_large" : "expected_number", start);
    }
    int value = is_negative ? -(int)number : (int)number;
    return add_term(parser, (Term){.operation = TERM_NUMBER, .value = value}, start);
}

static const Term *parse_power(Parser *parser, Slice *rest) {
    const Term *base = parse_operand(parser, rest);
    return takes(rest, '^') ? add_term(parser, (Term){'^', 0, base, parse_operand(parser, rest)},
                                       (Slice){rest->data, 0})
                            : base;
}

static const Term *parse_product(Parser *parser, Slice *rest) {
    const Term *product = parse_power(parser, rest);
    while (!parser->fault.id) {
        char operation = takes(rest, '/') ? '/' : '*';
        // "2N" needs no sign.
        if (operation == '*' && !takes(rest, '*') && name_length(*rest) == 0) {
            break;
        }
        const Term *factor = parse_power(parser, rest);
        product = add_term(parser, (Term){operation, 0, product, factor}, *rest);
    }
    return product;
}

static const Term *parse_sum(Parser *parser, Slice *rest) {
    const Term *sum = parse_product(parser, rest);
    while (!parser->fault.id && rest->length > 0 && (*rest->data == '+' || *rest->data == '-')) {
        char operation = *slice_take(rest, 1).data;
        const Term *term = parse_product(parser, rest);
        sum = add_term(parser, (Term){operation, 0, sum, term}, *rest);
    }
    return sum;
}

Expression parse_expression(Parser *parser, Slice text) {
    // Which also bounds how deep brackets nest.
    enum { LONGEST = 64 };
    Slice rest = text;
    const Term *term = text.length > LONGEST ? &ZERO : parse_sum(parser, &rest);
    if (rest.length > 0) {
        parser_fail(parser, text.length > LONGEST ? "too_long" : "expected_number", text);
    }
    return (Expression){parser->fault.id ? &ZERO : term, parser_keep(parser, text, "")};
}

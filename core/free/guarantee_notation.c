// Parses the lines of a format that state guarantees.
#include "format/parser.h"
#include "free/guarantees.h"

#include <string.h>

static Slice peek_word(Slice rest) {
    return take_word(&rest);
}

static void expect_word(Parser *parser, Slice *rest, const char *word, const char *or_else) {
    if (!takes_word(rest, word) && !takes_word(rest, or_else)) {
        parser_fail(parser, "bad_guarantee", peek_word(*rest));
    }
}

static void add_term(Parser *parser, Guarantee *guarantee, Slice text) {
    if (guarantee->term_count == GUARANTEE_MAX_TERMS) {
        parser_fail(parser, "too_long", text);
        return;
    }
    guarantee->terms[guarantee->term_count++] = parse_expression(parser, text);
}

static void take_field(Parser *parser, Guarantee *guarantee, Slice *rest) {
    Slice name = take_word(rest);
    int index = name.length > 0 ? expression_field(parse_expression(parser, name)) : -1;
    if (index < 0) {
        parser_fail(parser, "expected_name", name);
        return;
    }
    guarantee->field = &parser->format->fields[index];
    const FormatLine *line = line_of_field(parser->format, guarantee->field);
    bool needs_grid = within((int)guarantee->kind, RANGE(GUARANTEE_BORDER, GUARANTEE_CELL));
    if (needs_grid ? !line_is_grid(line) : !line_repeats(line)) {
        parser_fail(parser, needs_grid ? "needs_grid" : "needs_list", name);
    }
}

static void take_values(Parser *parser, Guarantee *guarantee, Slice *rest) {
    Slice text = take_word(rest);
    if (parser->fault.id || text.length == 0) {
        parser_fail(parser, "bad_guarantee", text);
        return;
    }
    const Field *field = guarantee->field;
    Field *listed = &guarantee->values;
    listed->step = 1;
    parse_domain(parser, listed, text, line_of_field(parser->format, field)->is_packed);
    // A name alone would be read as a word.
    if (!parser->fault.id && !field_is_word(field) && field_is_word(listed) &&
        listed->choice_count == 1) {
        Choice *choice = &parser->format->choices[parser->choice_count - 1];
        Expression value = parse_expression(parser, text);
        *choice = (Choice){.min = value, .max = value};
    }
    for (int index = 0; !parser->fault.id && index < listed->choice_count; index++) {
        const char *word = listed->choices[index].word;
        if (word ? place_of_word(field, word) < 0 : field_is_word(field)) {
            parser_fail(parser, "not_its_value", text);
        }
    }
}

// "of cell is 1"
static void take_field_and_values(Parser *parser, Guarantee *guarantee, Slice *rest) {
    takes_word(rest, "of");
    take_field(parser, guarantee, rest);
    expect_word(parser, rest, "is", "are");
    take_values(parser, guarantee, rest);
}

// "exactly 1", "at least 3", "at most K" or "2..10"
static void take_amount(Parser *parser, Guarantee *guarantee, Slice *rest) {
    bool is_one_sided = takes_word(rest, "at");
    bool is_most = is_one_sided && slice_equals(peek_word(*rest), "most");
    if (is_one_sided) {
        expect_word(parser, rest, "least", "most");
    }
    takes_word(rest, "exactly");
    Slice most = take_word(rest);
    Slice least = slice_cut(&most, '.');
    bool has_end = !is_one_sided && most.length > 0 && *slice_take(&most, 1).data == '.';
    if (!has_end && most.length > 0) {
        parser_fail(parser, "expected_number", least);
    }
    guarantee->term_count = 2;
    guarantee->terms[is_most] = parse_expression(parser, least);
    if (!is_one_sided) {
        guarantee->terms[1] = has_end ? parse_expression(parser, most) : guarantee->terms[0];
    }
}

static bool is_order_sign(char character) {
    return character == '<' || character == '>' || character == '=' || character == '!';
}

// "a < b" or "a<b"
static void take_comparison(Parser *parser, Guarantee *guarantee, Slice *rest) {
    Slice word = peek_word(*rest);
    size_t length = 0;
    while (length < word.length && !is_order_sign(word.data[length])) {
        length++;
    }
    slice_take(rest, (size_t)(word.data - rest->data));
    add_term(parser, guarantee, slice_take(rest, length));
    word = peek_word(*rest);
    for (length = 0; length < word.length && is_order_sign(word.data[length]);) {
        length++;
    }
    slice_take(rest, (size_t)(word.data - rest->data));
    Slice sign = slice_take(rest, length);
    // In the order of the bits that each allows.
    static const char *const signs[] = {"<", "=", "<=", ">", "!=", ">="};
    unsigned orders = slice_equals(sign, "==") ? ORDER_EQUAL : 0;
    for (unsigned index = 0; index < COUNT_OF(signs); index++) {
        orders = slice_equals(sign, signs[index]) ? index + 1 : orders;
    }
    if (orders == 0) {
        parser_fail(parser, "expected_comparison", word);
    }
    add_term(parser, guarantee, take_word(rest));
    guarantee->orders[(guarantee->term_count - 1) / 2] = orders;
}

// Returns whether a comma ended them.
static bool take_terms(Parser *parser, Guarantee *guarantee, Slice *rest) {
    do {
        Slice word = peek_word(*rest);
        Slice term = slice_cut(&(Slice){word.data, word.length}, ',');
        slice_take(rest, (size_t)(term.data - rest->data) + term.length);
        add_term(parser, guarantee, term);
        Slice next = peek_word(*rest);
        if (next.length > 0 && next.data[0] == ',') {
            slice_take(rest, (size_t)(next.data - rest->data) + 1);
            return true;
        }
    } while (!parser->fault.id && peek_word(*rest).length > 0 &&
             !slice_equals(peek_word(*rest), "except"));
    return false;
}

static void take_exemption(Parser *parser, Guarantee *guarantee, Slice *rest) {
    Slice word = peek_word(*rest);
    if (!parser->fault.id && takes_word(rest, "except")) {
        int field = guarantee->term_count == 1 ? expression_field(guarantee->terms[0]) : -1;
        if (field < 0) {
            parser_fail(parser, "bad_guarantee", word);
            return;
        }
        guarantee->field = &parser->format->fields[field];
        take_values(parser, guarantee, rest);
    }
}

// Finds the line that it is checked on, where all else that it names must have one value.
static void anchor(Parser *parser, Guarantee *guarantee, Slice text) {
    const Format *format = parser->format;
    const Field *end = format->fields + format->field_count;
    for (const Field *field = format->fields; field < end; field++) {
        guarantee->line =
            guarantee_mentions(guarantee, field) ? line_of_field(format, field) : guarantee->line;
    }
    if (!guarantee->line) {
        parser_fail(parser, "expected_name", text);
        return;
    }
    const FormatLine *own = guarantee->field ? line_of_field(format, guarantee->field) : NULL;
    bool is_sound = !own || own == guarantee->line ||
                    (guarantee->kind == GUARANTEE_CELL &&
                     (!own->is_in_group || own >= first_of_group(guarantee->line)));
    for (const Field *field = format->fields; field < end; field++) {
        const FormatLine *line = line_of_field(format, field);
        bool is_in_terms = guarantee_terms_mention(guarantee, field);
        bool is_in_values = guarantee_values_mention(guarantee, field);
        // These are worked out before the field's own line is.
        bool must_precede = is_in_values || (is_in_terms && guarantee->kind == GUARANTEE_COUNT);
        is_sound &= !must_precede || (own && line < own && is_in_scope(line, own));
        is_sound &= !is_in_terms || is_in_scope(line, guarantee->line);
        is_sound &= !is_in_terms || guarantee->kind != GUARANTEE_CELL || line != own;
    }
    if (!is_sound) {
        parser_fail(parser, "mixed_lists", text);
    }
}

// "at least 2" and "at most 10" of the same values are one guarantee, so that one plan meets both.
static bool joins_earlier_count(Guarantees *guarantees, const Guarantee *count) {
    for (Guarantee *other = guarantees->list; other < guarantees->list + guarantees->count;
         other++) {
        int side = count->terms[0].term ? 0 : 1;
        if (other->kind == GUARANTEE_COUNT && other->field == count->field &&
            strcmp(other->values.domain, count->values.domain) == 0 && !other->terms[side].term &&
            !count->terms[!side].term) {
            other->terms[side] = count->terms[side];
            return true;
        }
    }
    return false;
}

static void add(Parser *parser, Guarantees *guarantees, Guarantee guarantee, Slice text) {
    if (guarantees->count == GUARANTEES_MAX) {
        parser_fail(parser, "too_long", text);
    }
    if (!parser->fault.id) {
        anchor(parser, &guarantee, text);
    }
    if (!parser->fault.id &&
        (guarantee.kind != GUARANTEE_COUNT || !joins_earlier_count(guarantees, &guarantee))) {
        guarantees->list[guarantees->count++] = guarantee;
    }
}

// Takes the word that names its kind, where that comes first.
static bool take_kind(Slice *rest, GuaranteeKind *kind) {
    static const char *const keywords[] = {
        [GUARANTEE_BORDER] = "border",         [GUARANTEE_DIAGONAL] = "diagonal",
        [GUARANTEE_DISTINCT] = "distinct",     [GUARANTEE_DIFFERENT] = "different",
        [GUARANTEE_INCREASING] = "increasing", [GUARANTEE_WHERE] = "where"};
    for (int index = 0; index < COUNT_OF(keywords); index++) {
        if (keywords[index] && takes_word(rest, keywords[index])) {
            *kind = (GuaranteeKind)index;
            return true;
        }
    }
    Slice ahead = *rest;
    Slice first = take_word(&ahead);
    Slice second = take_word(&ahead);
    *kind = slice_equals(second, "at") ? GUARANTEE_CELL : GUARANTEE_COUNT;
    return *kind == GUARANTEE_CELL || slice_equals(first, "exactly") || slice_equals(first, "at") ||
           slice_equals(second, "of");
}

static bool parse_guarantee(Parser *parser, Slice rest, void *context) {
    Guarantees *guarantees = context;
    Slice first = peek_word(rest);
    Guarantee blank = {.line_number = parser->line_number, .pool = guarantees->count};
    if (!take_kind(&rest, &blank.kind)) {
        return false;
    }
    parser->names_any_field = true;
    Guarantee guarantee = blank;
    switch (guarantee.kind) {
    case GUARANTEE_COUNT:
        take_amount(parser, &guarantee, &rest);
        take_field_and_values(parser, &guarantee, &rest);
        break;
    case GUARANTEE_CELL:
        take_field(parser, &guarantee, &rest);
        take_word(&rest);
        add_term(parser, &guarantee, take_word(&rest));
        add_term(parser, &guarantee, take_word(&rest));
        expect_word(parser, &rest, "is", "are");
        take_values(parser, &guarantee, &rest);
        break;
    case GUARANTEE_DISTINCT:
        for (; take_terms(parser, &guarantee, &rest) && !parser->fault.id; guarantee = blank) {
            add(parser, guarantees, guarantee, first);
        }
        take_exemption(parser, &guarantee, &rest);
        break;
    case GUARANTEE_DIFFERENT:
        while (take_terms(parser, &guarantee, &rest) && !parser->fault.id) {
        }
        break;
    case GUARANTEE_INCREASING:
        take_field(parser, &guarantee, &rest);
        break;
    case GUARANTEE_WHERE:
        do {
            take_comparison(parser, &guarantee, &rest);
        } while (!parser->fault.id && takes_word(&rest, "or"));
        break;
    default:
        take_field_and_values(parser, &guarantee, &rest);
    }
    if (peek_word(rest).length > 0) {
        parser_fail(parser, "expected_end", peek_word(rest));
    }
    add(parser, guarantees, guarantee, first);
    parser->names_any_field = false;
    return true;
}

NotationFault notation_parse_guaranteed(Format *format, Guarantees *guarantees, Slice notation) {
    guarantees->count = 0;
    NotationFault fault = notation_parse_with(format, notation, parse_guarantee, guarantees);
    format->guarantees = guarantees;
    return fault;
}

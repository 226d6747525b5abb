#include "format/parser.h"

#include <string.h>

static bool is_space(char character) {
    return character == ' ' || character == '\t' || character == '\r';
}

Slice take_word(Slice *rest) {
    while (rest->length > 0 && is_space(rest->data[0])) {
        slice_take(rest, 1);
    }
    size_t length = 0;
    bool is_comment = rest->length >= 2 && memcmp(rest->data, "//", 2) == 0;
    while (!is_comment && length < rest->length && !is_space(rest->data[length])) {
        length++;
    }
    return slice_take(rest, length);
}

bool takes_word(Slice *rest, const char *word) {
    Slice ahead = *rest;
    bool is_next = slice_equals(take_word(&ahead), word);
    *rest = is_next ? ahead : *rest;
    return is_next;
}

// Takes "COUNT keyword", and an "of" after it. The count is empty if they are not next.
static Slice take_count(Slice *rest, const char *keyword) {
    Slice ahead = *rest;
    Slice count = take_word(&ahead);
    if (!takes_word(&ahead, keyword)) {
        return (Slice){rest->data, 0};
    }
    takes_word(&ahead, "of");
    *rest = ahead;
    return count;
}

static Expression parse_count(Parser *parser, Slice count) {
    return count.length > 0 ? parse_expression(parser, count) : (Expression){0};
}

static const char *parse_name(Parser *parser, Slice name) {
    if (name.length == 0 || name_length(name) < name.length) {
        parser_fail(parser, "expected_name", name);
    }
    return parser_keep(parser, name, "");
}

// The place of "..", or the length if there is none.
static size_t find_dots(Slice text) {
    for (size_t at = 0; at + 1 < text.length; at++) {
        if (text.data[at] == '.' && text.data[at + 1] == '.') {
            return at;
        }
    }
    return text.length;
}

// "3..499", "3,5..499" or "9". The second number of "3,5" sets `step`.
static Choice parse_range(Parser *parser, Slice text, int *step) {
    Slice rest = text;
    Slice start = slice_take(&rest, find_dots(text));
    bool has_end = slice_take(&rest, 2).length > 0;
    Slice second = start;
    Slice first = slice_cut(&second, ',');
    Choice range = {.min = parse_expression(parser, first)};
    range.max = has_end ? parse_expression(parser, rest) : range.min;
    if (first.length < start.length) {
        const Term *next = parse_expression(parser, second).term;
        *step = next->value - range.min.term->value;
        if (*step < 1 || next->operation != TERM_NUMBER ||
            range.min.term->operation != TERM_NUMBER) {
            parser_fail(parser, "bad_step", start);
        }
    }
    if (range.min.term->operation == TERM_NUMBER && range.max.term->operation == TERM_NUMBER &&
        range.min.term->value > range.max.term->value) {
        parser_fail(parser, "empty_range", text);
    }
    return range;
}

static bool holds_a_word(Slice domain) {
    while (domain.length > 0) {
        Slice choice = slice_cut(&domain, '|');
        bool is_range = find_dots(choice) < choice.length;
        slice_take(&choice, choice.length > 1 && choice.data[0] == '-');
        size_t digits = 0;
        while (digits < choice.length && within(choice.data[digits], RANGE('0', '9'))) {
            digits++;
        }
        if (!is_range && digits < choice.length) {
            return true;
        }
    }
    return false;
}

static const char *parse_word(Parser *parser, Slice word, bool is_packed) {
    bool is_sound = word.length > 0 && find_dots(word) == word.length;
    for (size_t at = 0; at < word.length; at++) {
        is_sound &= within(word.data[at], RANGE('!', '~'));
    }
    if (!is_sound || (is_packed && word.length > 1)) {
        parser_fail(parser, is_packed ? "expected_letter" : "expected_word", word);
    }
    parser->format->longest_word = larger(parser->format->longest_word, (int)word.length);
    return parser_keep(parser, word, "");
}

static const char *letters_of(Parser *parser, const Field *field) {
    char letters[FORMAT_MAX_CHOICES];
    for (int index = 0; index < field->choice_count; index++) {
        const char *word = field->choices[index].word;
        if (!word || word[0] == '\0' || word[1] != '\0' || within(word[0], RANGE('a', 'z'))) {
            return NULL;
        }
        letters[index] = word[0];
    }
    return parser_keep(parser, (Slice){letters, (size_t)field->choice_count}, "");
}

void parse_domain(Parser *parser, Field *field, Slice text, bool is_packed) {
    Slice accepted = text;
    Slice domain = slice_cut(&accepted, '~');
    bool is_of_words = is_packed || holds_a_word(domain);
    domain = is_of_words ? text : domain;
    field->domain = parser_keep(parser, domain, "");
    Choice *choices = &parser->format->choices[parser->choice_count];
    field->choices = choices;
    char letter = '\0';
    do {
        if (parser->choice_count++ >= FORMAT_MAX_CHOICES) {
            parser_fail(parser, "too_long", text);
            return;
        }
        Slice before = domain;
        Slice choice = slice_cut(&domain, '|');
        // A range of letters, such as "0..9", is read again for each of them.
        if (is_packed && choice.length == 4 && find_dots(choice) == 1 &&
            within(choice.data[0], RANGE('!', choice.data[3])) && choice.data[3] <= '~') {
            letter = (char)(letter ? letter + 1 : choice.data[0]);
            choices[field->choice_count++] =
                (Choice){.word = parse_word(parser, (Slice){&letter, 1}, true)};
            domain = letter < choice.data[3] ? before : domain;
            letter = (char)(letter < choice.data[3] ? letter : '\0');
            continue;
        }
        choices[field->choice_count++] =
            is_of_words ? (Choice){.word = parse_word(parser, choice, is_packed)}
                        : parse_range(parser, choice, &field->step);
    } while (domain.length > 0);
    field->letters = letters_of(parser, field);
    if (!is_of_words && accepted.length > 0) {
        field->accepted = parse_range(parser, accepted, &(int){1});
    }
}

// "N:2..100" or "N=size:2..100".
static void parse_field(Parser *parser, FormatLine *line, Slice text) {
    Format *format = parser->format;
    Slice domain = text;
    Slice name = slice_cut(&domain, ':');
    Slice symbol = slice_cut(&name, '=');
    if (domain.length == 0 || format->field_count == FORMAT_MAX_FIELDS) {
        parser_fail(parser, domain.length == 0 ? "expected_field" : "too_long", text);
        return;
    }
    Field field = {.index = format->field_count, .symbol = parse_name(parser, symbol), .step = 1};
    field.name = name.length > 0 ? parse_name(parser, name) : field.symbol;
    if (name.length > 0 && format_field(format, field.name)) {
        parser_fail(parser, "name_repeated", name);
    }
    parse_domain(parser, &field, domain, line->is_packed);
    format->fields[format->field_count++] = field;
    line->field_count++;
}

static const char *default_name(const FormatLine *line) {
    if (line_is_grid(line)) {
        return "row";
    }
    return line->field_count == 1 ? line->fields[0].name : line->lines.term ? "item" : "header";
}

static void name_line(Parser *parser, FormatLine *line, Slice *rest) {
    line->name = takes_word(rest, "as") ? parse_name(parser, take_word(rest)) : default_name(line);
    line->list = takes_word(rest, "of") ? parse_name(parser, take_word(rest))
                 : line->lines.term     ? parser_keep(parser, slice_of(line->name), "s")
                                        : line->name;
    line->too_few = parser_keep(parser, slice_of(line->list), "_too_few");
    line->too_many = parser_keep(parser, slice_of(line->list), "_too_many");
    Text *strings = &parser->strings;
    line->symbols = strings->data + strings->length;
    for (int index = 0; index < line->field_count; index++) {
        text_add(strings, line->fields[index].symbol);
        text_add_char(strings, index + 1 < line->field_count ? ' ' : '\0');
    }
}

static void parse_line(Parser *parser, FormatLine *line, Slice rest) {
    line->lines = parse_count(parser, take_count(&rest, "lines"));
    Slice letters = take_count(&rest, "letters");
    line->is_packed = letters.length > 0;
    line->times = parse_count(parser, line->is_packed ? letters : take_count(&rest, "times"));
    for (Slice ahead = rest; !parser->fault.id; rest = ahead) {
        Slice word = take_word(&ahead);
        bool is_past_fields =
            word.length == 0 || slice_equals(word, "as") || slice_equals(word, "from");
        if (is_past_fields && line->field_count > 0) {
            break;
        }
        parse_field(parser, line, word);
    }
    if (parser->fault.id) {
        return;
    }
    name_line(parser, line, &rest);
    Slice ahead = rest;
    if (takes_word(&ahead, "from") && takes_word(&ahead, "0")) {
        parser->format->first = 0;
        rest = ahead;
    }
    Slice left_over = take_word(&rest);
    if (left_over.length > 0) {
        parser_fail(parser, "expected_end", left_over);
    }
}

// The lines of a group are those indented more than its "T groups of".
typedef struct {
    Slice count; // until its first line has come
    Slice heading;
    int heading_number;
    size_t indent;
    FormatLine *first;
} Group;

static void add_line(Parser *parser, Group *group, Slice text, size_t indent) {
    Format *format = parser->format;
    if (format->line_count == FORMAT_MAX_LINES) {
        parser_fail(parser, "too_long", take_word(&text));
        return;
    }
    FormatLine *line = &format->lines[format->line_count++];
    line->fields = &format->fields[format->field_count];
    group->first = indent > group->indent ? group->first : NULL;
    if (group->count.length > 0 && indent > group->indent) {
        // Its count is parsed here, as this line is the first that it can be resolved for.
        Parser present = *parser;
        parser->line = group->heading;
        parser->line_number = group->heading_number;
        line->groups = parse_count(parser, group->count);
        parser->line = present.line;
        parser->line_number = present.line_number;
        group->count.length = 0;
        group->first = line;
    }
    if (group->first) {
        line->is_in_group = true;
        group->first->group_length++;
    }
    parse_line(parser, line, text);
}

static const char *all_letters(Parser *parser) {
    char letters['~' + 1] = "";
    size_t count = 0;
    for (int index = 0; index < parser->choice_count; index++) {
        for (const char *at = parser->format->choices[index].word; at && *at; at++) {
            char letter = (char)(within(*at, RANGE('a', 'z')) ? *at - 'a' + 'A' : *at);
            if (!within(letter, RANGE('0', '9')) && !memchr(letters, letter, count)) {
                letters[count++] = letter;
            }
        }
    }
    return parser_keep(parser, (Slice){letters, count}, "");
}

NotationFault notation_parse_with(Format *format, Slice notation, LineParser *other,
                                  void *context) {
    memset(format, 0, sizeof *format);
    format->first = 1;
    if (notation.length > FORMAT_MAX_BYTES) {
        return (NotationFault){"too_long", 1, 1, {notation.data, 0}};
    }
    Parser parser = {format, text_over(format->strings, sizeof format->strings), .line = notation};
    Group group = {0};
    while (notation.length > 0 && !parser.fault.id) {
        Slice rest = parser.line = slice_cut(&notation, '\n');
        parser.line_number++;
        Slice first_word = take_word(&(Slice){rest.data, rest.length});
        size_t indent = (size_t)(first_word.data - rest.data);
        Slice count = take_count(&rest, "groups");
        Slice left_over = take_word(&(Slice){rest.data, rest.length});
        if (first_word.length == 0 || (other && other(&parser, parser.line, context))) {
            continue;
        }
        bool is_nested = (group.first || group.count.length > 0) && indent > group.indent;
        if (count.length > 0 ? is_nested || left_over.length > 0 || group.count.length > 0
                             : group.count.length > 0 && !is_nested) {
            parser_fail(&parser, "bad_group", first_word);
        } else if (count.length > 0) {
            group = (Group){count, parser.line, parser.line_number, indent, NULL};
        } else {
            add_line(&parser, &group, rest, indent);
        }
    }
    if (!parser.fault.id) {
        format->letters = all_letters(&parser);
    }
    Slice end = {parser.line.data + parser.line.length, 0};
    parser.line_number = larger(parser.line_number, 1);
    if (format->line_count == 0 || group.count.length > 0 || parser.strings.overflowed) {
        parser_fail(&parser, parser.strings.overflowed ? "too_long" : "expected_field", end);
    }
    return parser.fault;
}

NotationFault notation_parse(Format *format, Slice notation) {
    return notation_parse_with(format, notation, NULL, NULL);
}

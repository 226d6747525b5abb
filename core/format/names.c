#include "format/names.h"

#include <string.h>

// From the sign to the value, which keeps the search short on a long line.
enum { LONGEST_REACH = 40 };

static bool has_role(const Source *source, int at, Role role) {
    return at >= 0 && source->roles[at] == role && !is_blank(source->plain[at]) &&
           source->plain[at] != '\n';
}

// The "=" or ":" that introduces the value at `offset`, or -1. Counts the values between them.
static int find_sign(const Source *source, int offset, int *values_between) {
    for (int at = offset - 1; at >= larger(offset - LONGEST_REACH, 0) && source->plain[at] != '\n';
         at--) {
        if (has_role(source, at, ROLE_PROSE)) {
            return strchr("=:", source->plain[at]) ? at : -1;
        }
        *values_between += has_role(source, at, ROLE_DATA) && !has_role(source, at - 1, ROLE_DATA);
    }
    return -1;
}

static int count_values_after(Cursor cursor) {
    int count = 0;
    for (; count < MOST_NAMED_VALUES; count++) {
        Token token = cursor_next(&cursor);
        int between = 0;
        if (token.kind == TOKEN_END || token.starts_line ||
            (find_sign(cursor.source, token.span.offset, &between) >= 0 && between == 0)) {
            break;
        }
    }
    return count;
}

static bool is_in_word(char character) {
    return is_ascii_letter(character) || is_digit(character) || character == PLAIN_FOREIGN;
}

static Span word_before(const Source *source, int end) {
    while (end > 0 && source->plain[end - 1] != '\n' && !is_in_word(source->plain[end - 1])) {
        end--;
    }
    int begin = end;
    while (has_role(source, begin - 1, ROLE_PROSE) && is_in_word(source->plain[begin - 1])) {
        begin--;
    }
    return (Span){.offset = begin, .length = end - begin};
}

Span name_of_next_value(Cursor cursor) {
    const Source *source = cursor.source;
    Token value = source->has_names ? cursor_next(&cursor) : (Token){.kind = TOKEN_END};
    int before = 0;
    int sign = value.kind == TOKEN_END ? -1 : find_sign(source, value.span.offset, &before);
    if (sign < 0) {
        return (Span){0};
    }
    int after = count_values_after(cursor);
    Span name = {0};
    Span word = {.offset = sign};
    for (int from_last = 0; from_last <= before + after; from_last++) {
        word = word_before(source, word.offset);
        // Several values are named only by as many letters. Other words are a title for them all.
        if (before + after > 0 &&
            (word.length != 1 || !is_ascii_letter(source->plain[word.offset]))) {
            return (Span){0};
        }
        name = from_last == after ? word : name;
    }
    name.line = value.span.line;
    name.column = larger(value.span.column - (value.span.offset - name.offset), 1);
    return name;
}

bool name_means(const Source *source, Span name, const Field *field) {
    const char *joint = strrchr(field->name, '_');
    return span_spells(source, name, slice_of(field->symbol)) ||
           span_spells(source, name, slice_of(joint ? joint + 1 : field->name));
}

bool name_is_known(const Source *source, Span name, const Format *format) {
    for (int index = 0; index < format->field_count; index++) {
        if (name_means(source, name, &format->fields[index])) {
            return true;
        }
    }
    return false;
}

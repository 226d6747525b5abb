#include "format/read_line.h"

#include "format/names.h"
#include "format/read_value.h"

// Where line breaks say nothing, a short row must not take characters from the value after it.
static int characters_in_free_row(Cursor cursor, int width, Span *span) {
    *span = cursor_peek(&cursor).span;
    cursor.end = span->offset + span->length;
    cursor.unit = UNIT_CHARACTER;
    int count = cursor_take_line(&cursor, span);
    return count == 1 ? width : count;
}

// Names say which value is which, so the line breaks among them need not.
static bool is_all_named(const Reader *reader, int width) {
    Cursor ahead = reader->cursor;
    for (int place = 0; width > 0; place++, cursor_next(&ahead)) {
        if (place == MOST_NAMED_VALUES || name_of_next_value(ahead).length == 0) {
            return false;
        }
        width -= !(reader->taken_ahead >> place & 1U);
    }
    return true;
}

static bool is_counted_run(const FormatLine *line) {
    return expression_field(line->times) >= 0 && !line->lines.term && !line->is_packed;
}

static Message wrong_count(const Reader *reader, int actual) {
    const FormatLine *line = present_line(reader)->format;
    int promised = reader->line_width / line->field_count;
    Message message =
        MESSAGE(actual < reader->line_width ? line->too_few : line->too_many,
                NUMBER("promised", promised), NUMBER("actual", actual / line->field_count));
    if (line->is_in_group) {
        message_add(&message, (Slot)NUMBER("item", present_line(reader)->item));
    }
    return message;
}

static void check_width(Reader *reader) {
    const RecordLine *line = present_line(reader);
    Cursor ahead = reader->cursor;
    Span span;
    int width = reader->line_width;
    int actual = width;
    if (reader->by_lines) {
        ahead.unit = reader->unit;
        if (reader->unit != UNIT_WORD || !is_all_named(reader, width)) {
            actual = cursor_take_line(&ahead, &span);
        }
    } else if (line->format->is_packed) {
        actual = characters_in_free_row(ahead, width, &span);
    }
    if (actual == width) {
        return;
    }
    const char *name = line->format->name;
    const char *misfit = reader->unit == UNIT_WORD ? "line_width" : "row_length";
    read_halt(reader, span,
              is_counted_run(line->format)
                  ? wrong_count(reader, actual)
                  : MESSAGE(actual == 0 ? "line_missing" : misfit, TERM("line", name),
                            TERM("shape", name), NUMBER("item", line->item), NUMBER("width", width),
                            NUMBER("actual", actual), WORDS("symbols", line->format->symbols)));
}

// The values that end an input may be wrapped over several lines.
static void check_last_run(Reader *reader) {
    int count = reader->line_width;
    // A line break right after the last promised value ends the run; what follows is another
    // matter.
    Cursor ahead = reader->cursor;
    Span blamed = cursor_peek(&ahead).span;
    int actual = 0;
    for (Token token; (token = cursor_next(&ahead)).kind != TOKEN_END; actual++) {
        if (actual >= count && (token.starts_line || !reader->by_lines)) {
            break;
        }
        // So does a blank line: a posted answer must not make up for missing values.
        if (reader->by_lines && actual < count && token.span.line > blamed.line + 1) {
            break;
        }
        if (actual <= count) {
            blamed = token.span;
        }
    }
    if (actual != count) {
        read_halt(reader, blamed, wrong_count(reader, actual));
    }
}

// Whether the line is the only one with words, and has nothing else.
static bool is_word_run(const Format *format, const FormatLine *line) {
    bool is_run = is_counted_run(line) && line->field_count == 1;
    for (int index = 0; is_run && index < format->field_count; index++) {
        is_run = field_is_word(&format->fields[index]) == (index == line->fields->index);
    }
    return is_run;
}

// Such a run ends at the next number, however it is wrapped. A malformed word, as in "U +" or
// "U+F-", explains a wrong length better than the count does.
static void check_word_run(Reader *reader) {
    const Field *field = present_line(reader)->format->fields;
    const RecordValue *count = &reader->record->values[reader->record->value_count - 1];
    Cursor ahead = reader->cursor;
    Span blamed = count->span;
    int actual = 0;
    for (Token token; (token = cursor_next(&ahead)).kind != TOKEN_END; actual++) {
        if ((token.starts_line || !reader->by_lines) &&
            (token.kind == TOKEN_NUMBER || actual == reader->line_width) &&
            word_index(reader, field, token.span) < 0) {
            break;
        }
        blamed = actual <= reader->line_width ? token.span : blamed;
    }
    if (actual == reader->line_width) {
        return;
    }
    ahead = reader->cursor;
    for (int index = 0; index < actual; index++) {
        Span span = cursor_next(&ahead).span;
        if (word_index(reader, field, span) < 0) {
            read_halt(reader, span, not_an_alternative(reader, field));
            return;
        }
    }
    read_halt(reader, blamed, wrong_count(reader, actual));
}

void check_line_shape(Reader *reader) {
    const FormatLine *line = present_line(reader)->format;
    bool is_last = line == &reader->format->lines[reader->format->line_count - 1];
    if (is_word_run(reader->format, line)) {
        check_word_run(reader);
    } else if (is_last && is_counted_run(line) && !line->is_in_group) {
        check_last_run(reader);
    } else if (reader->line_width > 0) {
        check_width(reader);
    }
}

// Takes a value. Returns how many digits it has if it is a number that ends its line, or else 0.
static int take_digits(Cursor *cursor) {
    Span span;
    Cursor digits = *cursor;
    digits.unit = UNIT_DIGIT;
    bool is_number = cursor_next(cursor).kind == TOKEN_NUMBER;
    return is_number && cursor_ends_line(cursor) ? cursor_take_line(&digits, &span) : 0;
}

// A row with as many digits as cells has only one meaning. One of the first two must be such a row.
static bool is_written_as_digits(Cursor cursor, const ListSeen *list) {
    int first = take_digits(&cursor);
    int second = first > 1 && list->count > 1 ? take_digits(&cursor) : first;
    return first > 1 && second > 1 && (first == list->width || second == list->width);
}

TokenUnit unit_of_list(Reader *reader, const ListSeen *list) {
    if (list->line->is_packed) {
        return UNIT_CHARACTER;
    }
    if (line_is_grid(list->line) && reader->by_lines && is_written_as_digits(list->start, list)) {
        notes_add(reader->notes, SEVERITY_INFO, cursor_peek(&list->start).span,
                  PLAIN_MESSAGE("read_by_digit"));
        return UNIT_DIGIT;
    }
    return UNIT_WORD;
}

#include "base/reader.h"

#include <string.h>

static RecordLine *present_line(const Reader *reader) {
    return &reader->record->lines[reader->record->line_count - 1];
}

static void halt(Reader *reader, Span span, Message message) {
    read_reject(reader, span, message);
    reader->halted = true;
}

static void begin_line(Reader *reader, const char *name, int item, int width, TokenUnit unit) {
    Record *record = reader->record;
    if (record->line_count == RECORD_MAX_LINES) {
        halt(reader, cursor_peek(reader->cursor).span, PLAIN_MESSAGE("too_much_data"));
        return;
    }
    record->lines[record->line_count++] =
        (RecordLine){.name = name, .item = item, .first_value = record->value_count};
    reader->line_has_error = false;
    reader->line_width = width;
    reader->unit = unit;
}

// Where line breaks say nothing, a short row must not borrow from the value after it.
static int characters_in_free_row(Cursor cursor, int width, Span *span) {
    *span = cursor_peek(cursor).span;
    cursor.end = span->offset + span->length;
    cursor.unit = UNIT_CHARACTER;
    int count = cursor_take_line(&cursor, span);
    return count == 1 ? width : count;
}

// Names say which value is which, so the line breaks among them need not.
static bool is_all_named(const Reader *reader, int width) {
    Cursor ahead = reader->cursor;
    for (int place = 0; width > 0; place++, cursor_next(&ahead)) {
        if (place == MAX_SYMBOLS || name_of_next_value(ahead).length == 0) {
            return false;
        }
        width -= !(reader->taken_ahead >> place & 1U);
    }
    return true;
}

static void check_width(Reader *reader, int width) {
    const RecordLine *line = present_line(reader);
    Cursor ahead = reader->cursor;
    Span span;
    int actual = width;
    if (reader->by_lines) {
        ahead.unit = reader->unit;
        if (reader->unit != UNIT_WORD || !is_all_named(reader, width)) {
            actual = cursor_take_line(&ahead, &span);
        }
    } else if (line->is_packed) {
        actual = characters_in_free_row(ahead, width, &span);
    }
    if (actual != width) {
        const char *misfit = reader->unit == UNIT_WORD ? "line_width" : "row_length";
        halt(reader, span,
             MESSAGE(actual == 0 ? "line_missing" : misfit, TERM("line", line->name),
                     TERM("shape", line->name), NUMBER("item", line->item), NUMBER("width", width),
                     NUMBER("actual", actual)));
    }
}

void read_line(Reader *reader, const char *name, int item, int width) {
    if (!reader->halted) {
        begin_line(reader, name, item, width, reader->row_unit);
        check_width(reader, width);
    }
}

void read_packed_line(Reader *reader, const char *name, int item, int width) {
    if (!reader->halted) {
        begin_line(reader, name, item, width, UNIT_CHARACTER);
        present_line(reader)->is_packed = true;
        check_width(reader, width);
    }
}

void read_last_run(Reader *reader, const char *name, ListShape shape) {
    if (reader->halted) {
        return;
    }
    begin_line(reader, name, 0, shape.count, UNIT_WORD);
    present_line(reader)->is_run = true;

    // A line break right after the last promised value ends the run; what follows is another
    // matter.
    Cursor ahead = reader->cursor;
    Span blamed = cursor_peek(ahead).span;
    int actual = 0;
    for (Token token; (token = cursor_next(&ahead)).kind != TOKEN_END; actual++) {
        if (actual >= shape.count && (token.starts_line || !reader->by_lines)) {
            break;
        }
        // So does a blank line: a posted answer must not make up for missing values.
        if (reader->by_lines && actual < shape.count && token.span.line > blamed.line + 1) {
            break;
        }
        if (actual <= shape.count) {
            blamed = token.span;
        }
    }
    if (actual != shape.count) {
        halt(reader, blamed,
             MESSAGE(actual < shape.count ? shape.too_few : shape.too_many,
                     NUMBER("promised", shape.count), NUMBER("actual", actual)));
    }
}

// Takes a value. Returns how many digits it has if it is a number that ends its line, or else 0.
static int take_digits(Cursor *cursor) {
    Span span;
    Cursor digits = *cursor;
    digits.unit = UNIT_DIGIT;
    bool is_number = cursor_next(cursor).kind == TOKEN_NUMBER;
    return is_number && cursor_ends_line(*cursor) ? cursor_take_line(&digits, &span) : 0;
}

// A row with as many digits as cells has only one meaning. One of the first two must be such a row.
static bool is_written_as_digits(Cursor cursor, ListShape shape) {
    int first = take_digits(&cursor);
    int second = first > 1 && shape.count > 1 ? take_digits(&cursor) : first;
    return first > 1 && second > 1 && (first == shape.width || second == shape.width);
}

void read_list(Reader *reader, ListShape shape) {
    if (reader->halted || reader->list_count == READER_MAX_LISTS) {
        return;
    }
    Cursor start = reader->cursor;
    if (shape.is_packed) {
        start.unit = UNIT_CHARACTER;
    } else if (shape.is_grid && reader->by_lines && is_written_as_digits(start, shape)) {
        notes_add(reader->notes, SEVERITY_INFO, cursor_peek(start).span,
                  PLAIN_MESSAGE("read_by_digit"));
        start.unit = UNIT_DIGIT;
    }
    reader->row_unit = start.unit;
    reader->lists[reader->list_count++] = (ListSeen){shape, start};
}

static bool has_item(Reader *reader, int index) {
    if (reader->halted) {
        return false;
    }
    int promised = reader->lists[reader->list_count - 1].shape.count;
    Supposition supposed = reader->supposition;
    if (supposed.count < 0 || supposed.list != reader->list_count - 1) {
        return index < promised;
    }
    if (index < promised && index < supposed.count) {
        return true;
    }
    // The problem has no room for more than it was promised, so the surplus is passed over.
    for (Span skipped; index < supposed.count; index++) {
        cursor_take_line(&reader->cursor, &skipped);
    }
    return false;
}

bool read_has_item(Reader *reader, int index) {
    if (has_item(reader, index)) {
        return true;
    }
    reader->row_unit = UNIT_WORD;
    return false;
}

static void warn_of_name(Reader *reader, const char *id, const char *field) {
    read_warn(reader, name_of_next_value(reader->cursor),
              MESSAGE(id, TERM("field", field), NUMBER("item", present_line(reader)->item)));
}

// An unknown name matters only where the line has other values to mistake it for.
static void check_name(Reader *reader, const char *field) {
    Span name = name_of_next_value(reader->cursor);
    bool is_known = name_is_known(reader->cursor.source, name, reader->symbols);
    if (is_known ||
        (name.length > 0 && reader->line_width > 1 && !notes_find(reader->notes, "name_unknown"))) {
        warn_of_name(reader, is_known ? "name_misplaced" : "name_unknown", field);
    }
}

// Among the named values that come next, the one that is named as `field`; or else the first.
static Token take_by_name(Reader *reader, const char *field) {
    Cursor ahead = reader->cursor;
    Token token = {.kind = TOKEN_END};
    for (int place = 0; place < MAX_SYMBOLS && token.kind == TOKEN_END; place++) {
        Span name = name_of_next_value(ahead);
        if (name.length == 0) {
            break;
        }
        Token named = cursor_next(&ahead);
        if (!(reader->taken_ahead >> place & 1U) &&
            name_means(ahead.source, name, reader->symbols, field)) {
            token = named;
            reader->taken_ahead |= 1U << place;
            if (place > 0 && !notes_find(reader->notes, "read_by_name")) {
                warn_of_name(reader, "read_by_name", field);
            }
        }
    }
    if (token.kind == TOKEN_END) {
        check_name(reader, field);
        token = cursor_peek(reader->cursor);
        reader->taken_ahead |= 1U;
    }
    for (; reader->taken_ahead & 1U; reader->taken_ahead >>= 1) {
        cursor_next(&reader->cursor);
    }
    return token;
}

// Returns an end token if the reading is over.
static Token take_value(Reader *reader, const char *field, const char *letters, Range stated) {
    if (reader->halted) {
        return (Token){.kind = TOKEN_END};
    }
    Record *record = reader->record;
    reader->cursor.unit = reader->unit;
    bool may_be_named = reader->cursor.source->has_names && reader->unit == UNIT_WORD;
    Token token = may_be_named ? take_by_name(reader, field) : cursor_next(&reader->cursor);
    reader->cursor.unit = UNIT_WORD;
    if (token.kind == TOKEN_END) {
        halt(reader, token.span,
             MESSAGE("value_missing", TERM("field", field),
                     NUMBER("item", present_line(reader)->item)));
    } else if (record->value_count == RECORD_MAX_VALUES) {
        halt(reader, token.span, PLAIN_MESSAGE("too_much_data"));
        token.kind = TOKEN_END;
    } else {
        record->values[record->value_count++] =
            (RecordValue){field, letters, stated, token.value, token.starts_line, token.span};
        present_line(reader)->value_count++;
    }
    return token;
}

int read_loose_int(Reader *reader, const char *field, Range stated, Range held) {
    Token token = take_value(reader, field, NULL, stated);
    if (token.kind == TOKEN_END) {
        return stated.min;
    }
    bool is_number = token.kind == TOKEN_NUMBER;
    if (is_number && within(token.value, stated)) {
        return token.value;
    }
    bool has_meaning = is_number && within(token.value, held);
    Message message = MESSAGE(has_meaning ? "beyond_statement" : "out_of_range",
                              TERM("field", field), NUMBER("item", present_line(reader)->item),
                              NUMBER("min", stated.min), NUMBER("max", stated.max));
    if (has_meaning) {
        read_warn(reader, token.span, message);
        return token.value;
    }
    read_reject(reader, token.span, message);
    // Without lines to go by, a stray word may have shifted everything after it.
    reader->halted |= !is_number && !reader->by_lines;
    return stated.min;
}

int read_int(Reader *reader, const char *field, Range stated) {
    return read_loose_int(reader, field, stated, stated);
}

int read_size(Reader *reader, const char *field, Range stated, Range held) {
    int errors_before = reader->notes->totals[SEVERITY_ERROR];
    int size = read_loose_int(reader, field, stated, held);
    reader->halted |= reader->notes->totals[SEVERITY_ERROR] > errors_before;
    return size;
}

char read_letter(Reader *reader, const char *field, const char *choices, const char *complaint) {
    Token token = take_value(reader, field, choices, RANGE(0, (int)strlen(choices) - 1));
    if (token.kind == TOKEN_LETTER && strchr(choices, token.value)) {
        return (char)token.value;
    }
    if (token.kind != TOKEN_END) {
        read_reject(reader, token.span,
                    MESSAGE(complaint, NUMBER("item", present_line(reader)->item)));
        reader->halted |= !reader->by_lines && token.kind == TOKEN_NUMBER;
    }
    return choices[0];
}

bool read_line_ok(const Reader *reader) {
    return !reader->halted && !reader->line_has_error;
}

bool read_all_ok(const Reader *reader) {
    return reader->notes->totals[SEVERITY_ERROR] == 0 && reader->supposition.count < 0;
}

Span read_value_span(const Reader *reader) {
    const Record *record = reader->record;
    return record->value_count > 0 ? record->values[record->value_count - 1].span : (Span){0};
}

Span read_line_span(const Reader *reader) {
    return record_line_span(reader->record, present_line(reader));
}

void read_warn(Reader *reader, Span span, Message message) {
    notes_add(reader->notes, SEVERITY_WARNING, span, message);
}

void read_reject(Reader *reader, Span span, Message message) {
    notes_add(reader->notes, SEVERITY_ERROR, span, message);
    reader->line_has_error = true;
}

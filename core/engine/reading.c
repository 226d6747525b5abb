#include "engine/reading.h"

#include <string.h>

static const Supposition NOTHING_SUPPOSED = {.count = -1};

static bool has_error(const Reading *reading) {
    return reading->notes.totals[SEVERITY_ERROR] > 0;
}

static Reader attempt(Reading *reading, Cursor start, bool by_lines, Supposition supposition) {
    notes_clear(&reading->notes);
    reading->record.value_count = reading->record.line_count = 0;
    memset(reading->input, 0, reading->problem->input_size);
    Reader reader = {.cursor = start,
                     .record = &reading->record,
                     .notes = &reading->notes,
                     .by_lines = by_lines,
                     .supposition = supposition};
    reading->problem->read(&reader, reading->input);
    Cursor rest = reader.cursor;
    Span span;
    if (!reader.halted && cursor_take_line(&rest, &span) > 0) {
        read_reject(&reader, span, PLAIN_MESSAGE("data_left_over"));
        reader.halted = true;
    }
    return reader;
}

static int count_lines_of_width(Cursor cursor, int width) {
    int count = 0;
    for (Span span; cursor_take_line(&cursor, &span) == width;) {
        count++;
    }
    return count;
}

// The first line that should not be where it is, or the end of the text.
static Span span_after_lines(Cursor cursor, int count) {
    Span span;
    for (int line = 0; line <= count; line++) {
        cursor_take_line(&cursor, &span);
    }
    return span;
}

// A list of the wrong length trips the reader some lines later. If supposing the length that the
// lines suggest lets the whole text be read, the count is to blame.
static bool blame_count(Reading *reading, Cursor start, const Reader *failed) {
    for (int list = 0; list < failed->list_count; list++) {
        const ListSeen *seen = &failed->lists[list];
        int promised = seen->shape.count;
        int alike = count_lines_of_width(seen->start, seen->shape.width);
        // The line after the list may happen to be as wide as its items.
        for (int actual = alike; actual >= 0 && actual >= alike - 1; actual--) {
            if (actual == promised) {
                break;
            }
            attempt(reading, start, true, (Supposition){list, actual});
            if (has_error(reading)) {
                continue;
            }
            notes_clear(&reading->notes);
            notes_add(&reading->notes, SEVERITY_ERROR,
                      span_after_lines(seen->start, actual < promised ? actual : promised),
                      MESSAGE(actual < promised ? seen->shape.too_few : seen->shape.too_many,
                              NUMBER("promised", promised), NUMBER("actual", actual)));
            return true;
        }
    }
    return false;
}

// One long line, or one value on every line: the line breaks say nothing about the format.
static bool is_free_form(Cursor cursor) {
    int lines = 0;
    int values = 0;
    for (Token token; (token = cursor_next(&cursor)).kind != TOKEN_END; values++) {
        lines += token.starts_line;
    }
    return values > 1 && (lines == 1 || lines == values);
}

static Span first_misplaced_value(const Reading *reading) {
    const Record *record = &reading->record;
    for (int index = 0; index < record->line_count; index++) {
        const RecordLine *line = &record->lines[index];
        for (int place = 0; place < line->value_count; place++) {
            const RecordValue *value = &record->values[line->first_value + place];
            bool is_first = value == record->values;
            if (!is_first && (place == 0) != (value->span.line != value[-1].span.line)) {
                return value->span;
            }
        }
    }
    return (Span){0};
}

// A judge's programs ignore line breaks, so any layout is accepted. But when the values cannot
// be read at all, the lines are the best evidence of where the fault is.
static void read_source(Reading *reading, Cursor start) {
    Reader by_lines = attempt(reading, start, true, NOTHING_SUPPOSED);
    if (!by_lines.halted) {
        return;
    }
    attempt(reading, start, false, NOTHING_SUPPOSED);
    if (!has_error(reading)) {
        notes_add(&reading->notes, SEVERITY_INFO, first_misplaced_value(reading),
                  PLAIN_MESSAGE("read_in_order"));
        return;
    }
    if (is_free_form(start)) {
        return;
    }
    if (!blame_count(reading, start, &by_lines)) {
        attempt(reading, start, true, NOTHING_SUPPOSED);
    }
}

void read_text(Reading *reading, const Problem *problem, Slice text) {
    reading->problem = problem;
    reading->source.length = 0;
    if (text.length > SOURCE_MAX_BYTES) {
        notes_clear(&reading->notes);
        notes_add(&reading->notes, SEVERITY_ERROR, (Span){0}, PLAIN_MESSAGE("text_too_long"));
    } else {
        source_decode(&reading->source, text);
        read_source(reading, cursor_at_start(&reading->source));
    }
    reading->outcome = reading->notes.totals[SEVERITY_WARNING] ? OUTCOME_OUTSIDE : OUTCOME_VALID;
    if (has_error(reading)) {
        reading->outcome = OUTCOME_UNREADABLE;
    }
}

const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {"valid", "outside", "unreadable"};
    return names[outcome];
}

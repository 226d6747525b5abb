#include "base/record.h"

void record_write(const Record *record, Text *out) {
    for (int index = 0; index < record->line_count; index++) {
        const RecordLine *line = &record->lines[index];
        for (int place = 0; place < line->value_count; place++) {
            const RecordValue *value = &record->values[line->first_value + place];
            if (value->letters) {
                text_add_char(out, (char)value->value);
            } else {
                text_add_int(out, value->value);
            }
            text_add(out, place + 1 == line->value_count ? "\n" : line->is_packed ? "" : " ");
        }
    }
}

Span record_line_span(const Record *record, const RecordLine *line) {
    if (line->value_count == 0) {
        return (Span){0};
    }
    Span span = record->values[line->first_value].span;
    Span last = record->values[line->first_value + line->value_count - 1].span;
    span.length = last.offset + last.length - span.offset;
    return span;
}

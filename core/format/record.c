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

Span record_values_span(const RecordValue *values, int count) {
    Span first = count > 0 ? values[0].span : (Span){0};
    int end = 0;
    for (int index = 0; index < count; index++) {
        Span span = values[index].span;
        first = span.offset < first.offset ? span : first;
        end = larger(end, span.offset + span.length);
    }
    first.length = end - first.offset;
    return first;
}

Span record_line_span(const Record *record, const RecordLine *line) {
    return record_values_span(&record->values[line->first_value], line->value_count);
}

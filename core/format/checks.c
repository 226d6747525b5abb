#include "format/reader.h"

Span read_value_span(const Reader *reader) {
    return reader->record->values[reader->record->value_count - 1].span;
}

Span read_line_span(const Reader *reader) {
    return record_line_span(reader->record, present_line(reader));
}

Span read_header_span(const Reader *reader) {
    return record_line_span(reader->record, reader->record->lines);
}

void read_warn(Reader *reader, Span span, Message message) {
    notes_add(reader->notes, SEVERITY_WARNING, span, message);
}

void read_reject(Reader *reader, Span span, Message message) {
    notes_add(reader->notes, SEVERITY_ERROR, span, message);
    reader->line_has_error = true;
}

void read_halt(Reader *reader, Span span, Message message) {
    read_reject(reader, span, message);
    reader->halted = true;
}

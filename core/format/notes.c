#include "format/notes.h"

void notes_clear(Notes *notes) {
    notes->count = 0;
    for (int severity = 0; severity < SEVERITY_COUNT; severity++) {
        notes->totals[severity] = 0;
    }
}

void notes_add(Notes *notes, Severity severity, Span span, Message message) {
    notes->totals[severity]++;
    if (notes->count < NOTES_MAX) {
        notes->list[notes->count++] = (Note){severity, span, message};
    }
}

const Note *notes_find(const Notes *notes, const char *id) {
    for (int index = 0; index < notes->count; index++) {
        if (slice_equals(slice_of(id), notes->list[index].message.id)) {
            return &notes->list[index];
        }
    }
    return NULL;
}

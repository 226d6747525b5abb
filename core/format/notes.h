// What the user is told about an input, each note with its place in the text.
#ifndef SNAKEDICE_NOTES_H
#define SNAKEDICE_NOTES_H

#include "base/message.h"
#include "format/source.h"

typedef enum {
    SEVERITY_ERROR,   // makes the input unreadable
    SEVERITY_WARNING, // puts it outside the statement
    SEVERITY_INFO,
    SEVERITY_COUNT
} Severity;

// The phrase may use {found} for the text at `span`.
typedef struct {
    Severity severity;
    Span span;
    Message message;
} Note;

enum { NOTES_MAX = 12000 };

// `totals` goes on counting when the list is full.
typedef struct {
    int count;
    int totals[SEVERITY_COUNT];
    Note list[NOTES_MAX];
} Notes;

static inline void notes_clear(Notes *notes) {
    notes->count = 0;
    for (int severity = 0; severity < SEVERITY_COUNT; severity++) {
        notes->totals[severity] = 0;
    }
}

static inline void notes_add(Notes *notes, Severity severity, Span span, Message message) {
    notes->totals[severity]++;
    if (notes->count < NOTES_MAX) {
        notes->list[notes->count++] = (Note){severity, span, message};
    }
}

static inline const Note *notes_find(const Notes *notes, const char *id) {
    for (int index = 0; index < notes->count; index++) {
        if (slice_equals(slice_of(id), notes->list[index].message.id)) {
            return &notes->list[index];
        }
    }
    return NULL;
}

#endif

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

void notes_clear(Notes *notes);
void notes_add(Notes *notes, Severity severity, Span span, Message message);

// The first with that id, or NULL.
const Note *notes_find(const Notes *notes, const char *id);

#endif

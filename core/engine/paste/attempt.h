// Reads one input from a stretch of the source, and finds the right place to blame if it cannot.
#ifndef SNAKEDICE_ATTEMPT_H
#define SNAKEDICE_ATTEMPT_H

#include "engine/reading.h"

static inline bool reading_has_error(const Reading *reading) {
    return reading->notes.totals[SEVERITY_ERROR] > 0;
}

// Adds a note before the one at `place`.
void insert_note(Notes *notes, int place, Note note);

// One run of the problem's reader, from the front of `start` or over all of it.
Reader attempt_front(Reading *reading, Cursor start, bool by_lines, Supposition supposition);
Reader attempt(Reading *reading, Cursor start, bool by_lines, Supposition supposition);

// How many lines from the start of the list are as wide as its items.
int count_item_lines(const ListSeen *list);

// Nothing, or only lines of one number.
bool could_be_an_answer(Cursor rest);

// One long line, or one value on every line: the line breaks say nothing about the format.
bool is_free_form(Cursor cursor);

// Whether the front of `data` has the shape of an input. If so, `data` moves past it. Values may
// be out of range only if the lines are in order; `strictly` allows neither, nor other layouts.
bool read_front(Reading *reading, Cursor *data, bool strictly);

// Reads all of `data` as one input, leaving the notes that the user should see.
void read_whole(Reading *reading, Cursor data);

// Whether `data` would be one input if a count matched its list. The note says so.
bool blames_a_count(Reading *reading, Cursor data);

#endif

// Turns text into a problem's input, with one of three outcomes and the notes that explain it.
#ifndef SNAKEDICE_READING_H
#define SNAKEDICE_READING_H

#include "engine/run.h"
#include "format/reader.h"

typedef enum {
    OUTCOME_VALID,
    OUTCOME_OUTSIDE, // breaks a guarantee, but still has one meaning
    OUTCOME_UNREADABLE
} Outcome;

// One of the inputs in a text.
typedef struct {
    Cursor data;         // ends where the input does
    Cursor answer;       // the answer posted with it; it has no source if there is none
    int end;             // of both
    bool is_answer_bare; // it has no label
} Piece;

enum { READING_MAX_PIECES = 100, READING_MAX_UNLOADED = 64, PICK_THE_ONLY_ONE = 0 };

// Several megabytes: keep it off the stack. Zero it before its first use.
typedef struct {
    const Problem *problem;
    Outcome outcome;
    Source source;
    Record record;
    Notes notes;
    Input *input;
    RecordValue sides[2]; // the two values of a "sides_swapped" note

    int piece_count;
    int picked; // from 1; 0 if none was read
    Piece pieces[READING_MAX_PIECES];

    // Other problems whose format the text fits, but whose checks are not loaded.
    int unloaded_count;
    const Problem *unloaded[READING_MAX_UNLOADED];

    Memory input_memory;
    Memory scratch; // for solving the input, as a posted answer needs
    Text answer;
    Text answer_word; // the one that a note quotes
} Reading;

typedef struct {
    const Problem *problem;
    Problems others; // to recognise their inputs
    int pick;        // which of several inputs, from 1, or PICK_THE_ONLY_ONE
} ReadRequest;

// `text` is UTF-8. Text past the problem's limit is refused by its length alone, so a host need
// not read on.
void read_text(Reading *reading, ReadRequest request, Slice text);

// For text that a program wrote: no decoration is looked for. Returns whether it is valid.
bool read_canonical(Reading *reading, const Problem *problem, Slice text);

const char *outcome_name(Outcome outcome);

#endif

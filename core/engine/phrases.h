// Turns a Message into a sentence, for the page and the command line alike.
//
// A phrase is a whole sentence with slots:
//   {row}                 the value
//   {count|apple|apples}  the first form for 1, otherwise the second; a third is for 0, and # in
//                         a form is the number
//   {row:이/가}           the value, then the Korean particle that suits its last sound
#ifndef SNAKEDICE_PHRASES_H
#define SNAKEDICE_PHRASES_H

#include "base/message.h"
#include "base/text.h"

enum { PHRASES_MAX_SENTENCE_BYTES = 1024 };

// Each table is "key\0phrase\0key\0phrase\0\0". The problem's own comes first, and may be NULL.
typedef struct {
    const char *own;
    const char *common;
    int shift; // added to each slot that is a row or a column: "row", "col", "to_row", "toCol"
} Phrases;

// NULL if there is no such phrase. `group` may be NULL; otherwise the key is "group.id".
const char *phrase_find(Phrases phrases, const char *group, const char *id);

// The phrase "group.*" stands in for any of its group that is missing.
// Writes "[id]" for a missing phrase and leaves an unknown slot as it is, so that tests see both.
void phrase_write(Phrases phrases, const char *group, const Message *message, Text *out);

#endif

// Recognises an input of another problem.
#ifndef SNAKEDICE_OTHERS_H
#define SNAKEDICE_OTHERS_H

#include "engine/reading.h"

enum { MOST_OTHERS = 3 };

// Problems that make equally good sense of a text.
typedef struct {
    int count;
    const Problem *list[MOST_OTHERS];
    bool is_foreign; // the text is theirs, and not the asked problem's with a typo in it
} Others;

// For the first input, which must just have been read. It leaves the reading to be done again.
Others find_others(Reading *reading, Problems problems);

// The notes go before all others if the text is foreign.
void note_others(Reading *reading, const Others *others);

#endif

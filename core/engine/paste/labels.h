// The words with which people announce an input or an answer, in Korean and English.
#ifndef SNAKEDICE_LABELS_H
#define SNAKEDICE_LABELS_H

#include "engine/paste/stretch.h"

typedef enum {
    LABEL_NONE,
    LABEL_INPUT,
    LABEL_EXAMPLE,      // "예제 2": a number after it is more likely its own than data
    LABEL_OUTPUT,       // might be the right output, or the poster's wrong one
    LABEL_ANSWER,       // says that it is right
    LABEL_WRONG_OUTPUT, // says that it is not
} Label;

// A long sentence is no label, whatever words it holds.
Label label_of(Stretch stretch);

// Whether a number in it numbers an example: "예제 출력 1".
bool label_names_example(Stretch stretch);

#endif

// Lines of a program, which often stand beside the input that it was tried on.
#ifndef SNAKEDICE_PASTE_CODE_H
#define SNAKEDICE_PASTE_CODE_H

#include "engine/paste/stretch.h"

typedef enum {
    CODE_NONE,
    CODE_ASSIGNMENTS, // "dx = [0, 1]", which may also be how the input is written
    CODE_PROGRAM      // and lines that only a program has
} CodeFound;

CodeFound find_code(Source *source);

// Makes a remark of each line of code, even where it holds values.
void mark_code(Source *source);

#endif

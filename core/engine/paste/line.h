// Gives roles to what is left of a line once its marks are stripped.
#ifndef SNAKEDICE_LINE_H
#define SNAKEDICE_LINE_H

#include "engine/paste/stretch.h"

// A line of numbers and words is more likely data in the midst of an input than after a gap.
typedef enum { CONTEXT_BEFORE_DATA, CONTEXT_UNDER_DATA, CONTEXT_APART } LineContext;

// Returns whether the line holds data.
bool assign_line(Stretch content, LineContext place);

// For a line that begins with an arrow. Returns whether it announces an answer: "-> 8".
bool assign_arrow_answer(Stretch content);

#endif

// The punctuation that an input picks up in code, Markdown, HTML and chat.
#ifndef SNAKEDICE_MARKS_H
#define SNAKEDICE_MARKS_H

#include "engine/paste/stretch.h"

// Gives the marks at both ends of a line their role, and returns what lies between them.
// `is_commented` is set if one of them starts a line comment.
Stretch strip_marks(Stretch line, bool *is_commented);

// Gives commas, brackets, and stand-ins for line breaks, their role.
void mark_separators(Stretch stretch);

// Where a comment or an arrow begins after the start, or else the stretch's end.
int find_remark(Stretch stretch);

// The length of the arrow at `offset`, or 0.
int arrow_length(const Stretch *stretch, int offset);

#endif

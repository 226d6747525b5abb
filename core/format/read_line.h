// Checks that the text at the reader's cursor has the shape of the line that comes next.
#ifndef SNAKEDICE_READ_LINE_H
#define SNAKEDICE_READ_LINE_H

#include "format/reader.h"

// For the present line, with the reader's `line_width` and `unit` set. A misfit halts the reader.
void check_line_shape(Reader *reader);

// How the lines of the list at the cursor are read. It notes rows of digits with no spaces.
TokenUnit unit_of_list(Reader *reader, const ListSeen *list);

#endif

// Finds the grids that a program has printed to look at them.
#ifndef SNAKEDICE_PRINTED_GRIDS_H
#define SNAKEDICE_PRINTED_GRIDS_H

#include "base/json.h"

// Writes "grids", each with its "caption", "line" and "rows". The last `answer_lines` that are not
// blank are the answer, and so no grid.
void report_printed_grids(Slice text, int answer_lines, Json *json);

#endif

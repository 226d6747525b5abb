// Proposes a format from samples. It keeps to what they show, so that its inputs are likely to be
// valid ones: an input outside the statement could blame a right program.
#ifndef SNAKEDICE_FREE_PROPOSE_H
#define SNAKEDICE_FREE_PROPOSE_H

#include "free/shape.h"

// The samples are tidy, and only the first SHAPE_MAX_SAMPLES count. It leaves `out` empty if no
// format that it can find reads them all.
void propose_format(const Slice *samples, int count, Text *out);

#endif

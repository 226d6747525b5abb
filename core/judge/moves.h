// The ways to make an input smaller. They know no rules: the reader says which results are valid.
#ifndef SNAKEDICE_MOVES_H
#define SNAKEDICE_MOVES_H

#include "judge/draft.h"

// Makes attempt number `index` on a fresh draft, the largest change first. Returns false past the
// last.
typedef bool Move(Draft *draft, int index);

enum { MOVE_COUNT = 7 };
extern Move *const MOVES[MOVE_COUNT];

#endif

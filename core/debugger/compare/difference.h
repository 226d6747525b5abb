// Follows the trusted pairs through the run that the student is looking at, to the first
// difference.
#ifndef SNAKEDICE_DIFFERENCE_H
#define SNAKEDICE_DIFFERENCE_H

#include "debugger/compare/followed.h"

void follow_pairs(Followed *followed, const Pairs *pairs, const Examples *examples);

#endif

// Whether the program's loop ends when the right run does.
#ifndef SNAKEDICE_ENDS_H
#define SNAKEDICE_ENDS_H

#include "debugger/compare/followed.h"

// Replaces the first difference if the loop of `pair` ends early or late, and that comes first.
void compare_ends(Followed *followed, const Pairs *pairs, const Pair *pair,
                  const Examples *examples);

// Whether some example has a wrong answer, crashes, or goes on without end.
bool is_shown_wrong(Heartbeat beat, const Examples *examples);

#endif

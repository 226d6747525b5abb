// Finds the line at which a program crashes, or on which it spends its time.
#ifndef SNAKEDICE_LOCATE_H
#define SNAKEDICE_LOCATE_H

#include "hosts/cli/judge/program.h"
#include "judge/remarks.h"

// Returns the line, with a remark on it, or 0. It may run the counterexample once more, which
// has no effect on the verdict.
int locate_failure(Program *program, const Judge *judge, const Scratch *scratch, Runner *runner,
                   Remarks *remarks);

#endif

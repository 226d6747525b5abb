// A progress bar on standard error, if that is a terminal.
#ifndef SNAKEDICE_PROGRESS_H
#define SNAKEDICE_PROGRESS_H

#include "hosts/cli/call.h"
#include "judge/judge.h"

void progress_begin(void);

// `judge` is NULL while the program is being compiled.
void progress_show(const Call *call, const char *name, const Judge *judge);
void progress_end(void);

#endif

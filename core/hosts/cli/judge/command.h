// What the commands "judge" and "stress" share.
#ifndef SNAKEDICE_JUDGE_COMMAND_H
#define SNAKEDICE_JUDGE_COMMAND_H

#include "hosts/cli/judge/driver.h"

// Source files or a command, and not both.
bool names_one_kind_of_program(const Call *call);

// `settings` comes with its problem and its first input. The rest is read from the call.
ExitCode judge_submissions(const Call *call, Settings settings);

#endif

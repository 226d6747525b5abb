// The report on one program.
#ifndef SNAKEDICE_CLI_REPORT_H
#define SNAKEDICE_CLI_REPORT_H

#include "hosts/cli/judge/driver.h"

void print_report(const Call *call, JudgeRun *run, const char *link_base);

// The members of its JSON object.
void write_report_json(const Call *call, JudgeRun *run, const char *link_base, Json *json);

#endif

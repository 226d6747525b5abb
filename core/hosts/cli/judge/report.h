// The report on one program.
#ifndef SNAKEDICE_ACCOUNT_H
#define SNAKEDICE_ACCOUNT_H

#include "hosts/cli/judge/driver.h"

void print_account(const Call *call, Hearing *hearing, const char *link_base);

// The members of its JSON object.
void report_account(const Call *call, Hearing *hearing, const char *link_base, Json *json);

#endif

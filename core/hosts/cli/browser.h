#ifndef SNAKEDICE_BROWSER_H
#define SNAKEDICE_BROWSER_H

#include "hosts/cli/call.h"

// If it cannot, it says why and returns false.
bool show_in_browser(const Call *call, const char *link);

#endif

#ifndef SNAKEDICE_ADDRESS_H
#define SNAKEDICE_ADDRESS_H

#include "hosts/cli/call.h"

// The page that links open: --base, else the build's public address, else the local page.
// Explains a --base that is no address and returns NULL.
const char *page_address(const Call *call);

// The path of the index.html that came with this program.
const char *local_page(void);

#endif

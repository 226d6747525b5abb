#ifndef SNAKEDICE_INPUT_H
#define SNAKEDICE_INPUT_H

#include "engine/reading.h"
#include "hosts/cli/call.h"

// A `path` of "-" is standard input. Explains a bad call or an I/O failure and returns NULL.
const Reading *load_input(const Call *call, const char *path);

#endif

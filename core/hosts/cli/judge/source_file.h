// A student's file, as UTF-8 whatever it was saved in.
#ifndef SNAKEDICE_SOURCE_FILE_H
#define SNAKEDICE_SOURCE_FILE_H

#include "hosts/cli/call.h"

// Explains a failure and returns false. The code lasts until the next call.
bool load_source_file(const Call *call, const char *path, Slice *code);

#endif

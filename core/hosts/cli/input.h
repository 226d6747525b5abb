#ifndef SNAKEDICE_INPUT_H
#define SNAKEDICE_INPUT_H

#include "engine/reading.h"
#include "hosts/cli/call.h"

// A `path` of "-" is standard input. Explains a bad call or an I/O failure and returns NULL.
const Reading *load_input(const Call *call, const char *path);

// `path` is NULL for standard input. A text over `limit` is cut just past it. It lasts until the
// next call, and a failure leaves its cause in errno.
bool read_as_utf8(const char *path, size_t limit, Slice *text);

#endif

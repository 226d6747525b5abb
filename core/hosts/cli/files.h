// Whole files. A failure leaves its cause in errno.
#ifndef SNAKEDICE_FILES_H
#define SNAKEDICE_FILES_H

#include "base/text.h"

// Reads at most `capacity` bytes of the file, or of standard input if `path` is NULL.
bool read_file(const char *path, char *buffer, size_t capacity, Slice *contents);

// Fails if the file exists.
bool write_new_file(const char *path, Slice contents);

// Makes the folder, and those above it, unless they exist.
bool make_folders(const char *path);

#endif

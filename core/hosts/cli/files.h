// Whole files. A failure leaves its cause in errno.
#ifndef SNAKEDICE_FILES_H
#define SNAKEDICE_FILES_H

#include "base/encoding.h"

// Reads at most `capacity` bytes of the file, or of standard input if `path` is NULL.
bool read_file(const char *path, char *buffer, size_t capacity, Slice *contents);

// Converts with the system's library. A byte that makes no sense becomes U+FFFD, so `buffer` must
// hold UTF8_GROWTH times as much as `bytes`. A byte order mark is kept.
enum { UTF8_GROWTH = 3 };
bool convert_to_utf8(Slice bytes, Encoding encoding, char *buffer, Slice *text);

// Fails if the file exists.
bool write_new_file(const char *path, Slice contents);

// Makes the folder, and those above it, unless they exist.
bool make_folders(const char *path);

#endif

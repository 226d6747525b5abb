// The private folder that a program is built and run in.
#ifndef SNAKEDICE_SCRATCH_H
#define SNAKEDICE_SCRATCH_H

#include "base/text.h"

enum { SCRATCH_MAX_PATH = 4096 };

typedef struct {
    char path[SCRATCH_MAX_PATH]; // empty while there is none
} Scratch;

// These leave the cause of a failure in errno. A file's name may include a folder.
bool scratch_create(Scratch *scratch);
bool scratch_write(const Scratch *scratch, const char *name, Slice contents);

// A file with no name, for a standard stream, or -1.
int scratch_stream(const Scratch *scratch);

void scratch_remove(Scratch *scratch);

#endif

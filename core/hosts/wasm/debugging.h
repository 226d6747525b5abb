// What the exports about a student's own run share.
#ifndef SNAKEDICE_DEBUGGING_H
#define SNAKEDICE_DEBUGGING_H

#include "debugger/recording.h"

// The one that the student is looking at, or NULL.
Recording *open_recording(void);

// Loads the words that the caller has put at snakedice_recording_words, and frees them.
bool take_recording(Recording *recording, size_t count);

#endif

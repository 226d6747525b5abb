// How long to wait for a run. A time-out is first only suspected, after a wait that may be well
// under the limit. One repeat then gets the whole limit, so a verdict costs little more than that.
#ifndef SNAKEDICE_WAITS_H
#define SNAKEDICE_WAITS_H

#include <stdbool.h>
#include <stddef.h>

enum { WAITS_LENGTH_CLASSES = 32 };

// All times are in milliseconds.
typedef struct {
    int limit;
    bool has_ended_run;
    int slowest[WAITS_LENGTH_CLASSES]; // of the runs that ended, by the input's length in bits
} Waits;

void waits_observe(Waits *waits, size_t input_length, int milliseconds);

// For a case's first run.
int wait_first(const Waits *waits);

// Enough for a run that ends at all, as far as the runs on inputs no longer than this one tell.
int wait_brief(const Waits *waits, size_t input_length);

// For the repeat. It is past the limit, to tell a near miss from a clear one.
int wait_with_margin(const Waits *waits);

// Whether a run that outlasts its first wait is more likely in an endless loop than slow.
bool waits_suggest_a_loop(const Waits *waits, size_t input_length);

#endif

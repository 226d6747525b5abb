// What one program's arrays held each time that it reached each statement. An array at a statement
// is a probe.
#ifndef SNAKEDICE_PROBES_H
#define SNAKEDICE_PROBES_H

#include "debugger/reference/watcher.h"

enum { PROBES_MAX = 6000, PROBES_MAX_EXAMPLES = 16, NO_VISIT = -1 };

typedef struct {
    uint64_t hash;
    int moment;
    int next; // of the same probe
} Visit;

typedef struct {
    int place; // a site, told apart from its resuming after a call, and from the end of the run
    int name;
    bool is_grid;

    // It skips a visit at which the array is as before. Then one loop may turn and move in the same
    // pass, and the other in two.
    bool counts_changes;
    uint64_t last_hash;
    struct {
        int visits;
        uint64_t hash; // of all that it held, in order. It moves as a grid's hash does
    } in[PROBES_MAX_EXAMPLES];
    unsigned changed_in; // a bit for each example in which it was not the same at every visit
    int first_visit;     // in the run that is examined
    int last_visit;
    int visit_count;
} Probe;

// Zero it before its first use.
typedef struct {
    ArrayNames names;
    Watcher watcher;
    int count;
    Probe at[PROBES_MAX];
    int16_t slots[8 * 1024]; // a hash table of them, from 1
    bool is_partial;         // the examined run was not followed to its end

    // What each array held last, by its name: in each example, and then in that run.
    uint64_t last_hashes[WATCHED_MAX_NAMES][PROBES_MAX_EXAMPLES + 1];
    Visit *visits;
    Memory visit_memory;
} Probes;

void probes_clear(Probes *probes);

// Returns false if the run was too long to follow, or did not end.
bool probes_add_example(Probes *probes, Recording *recording, int example);

// It comes after the examples.
void probes_examine(Probes *probes, Recording *recording);

#endif

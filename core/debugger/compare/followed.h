// The trusted pairs' visits in the run that the student is looking at, and what is found there.
#ifndef SNAKEDICE_FOLLOWED_H
#define SNAKEDICE_FOLLOWED_H

#include "debugger/compare/trust.h"

typedef enum {
    FOUND_NO_PAIRS,
    FOUND_NO_FAULT, // every answer was right, so no difference can be called a fault
    FOUND_AGREEMENT,
    FOUND_VALUE,
    FOUND_EARLY_END, // the program's loop ends before the right run does
    FOUND_LATE_END
} Found;

typedef struct {
    Found found;
    int count;        // of the right step
    int agreed;       // the count of the last step before it that was compared, or -1
    int since;        // the moment at which that was
    Visit visit;      // at which they differ
    const Pair *pair; // that differs, or whose heartbeat stops or goes on
    Cell cell;
    int expected;
    Held actual;
    int cells; // how many of that variable differ
} FirstDifference;

static inline bool has_difference(const FirstDifference *difference) {
    return difference->found >= FOUND_VALUE;
}

// Zero it before its first use.
typedef struct {
    FirstDifference first;
    int *moments; // for each count, that at which the step is complete, or -1
    Memory moment_memory;
    Memory visits[MOST_PROBES];
    int visit_counts[MOST_PROBES];
    Probe probes[MOST_PROBES];
    int probe_count;
    Memory numbers;
    Memory places;
} Followed;

// Finds the visits of the pairs' heartbeats, and from them `moments`.
void followed_start(Followed *followed, const Pairs *pairs, const Example *example);

// NULL if there is none.
const Visit *visit_numbered(const Followed *followed, Probe probe, int number);

// Reads the pair's variable into `numbers` and `places`, if it can be read there.
bool read_at(Followed *followed, const Pair *pair, const Example *example, const Visit *visit);

// Sets where the step of a difference began.
void set_window(const Followed *followed, FirstDifference *difference);

// The same at the visit that stands for that step, which it returns; or else NULL.
const Visit *read_pair_at(Followed *followed, const Pair *pair, const Example *example, int count);

// Whether the change was made in the step that differs.
bool is_in_step(const FirstDifference *difference, const Recording *recording, int change);

#endif

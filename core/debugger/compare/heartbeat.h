// Places in a program that are reached once for each step of the right run. Only there can its
// variables be expected to hold a whole state.
#ifndef SNAKEDICE_HEARTBEAT_H
#define SNAKEDICE_HEARTBEAT_H

#include "debugger/compare/examples.h"

// A statement, or a loop's start and then the end of each of its passes.
typedef struct {
    Loop place; // a statement has only a head
    bool is_loop;
} Probe;

typedef struct {
    int moment;
    int frame;    // whose variables to look at; at the end of a pass it may have returned
    bool is_exit; // the pass was left by a break or a return
} Visit;

// Returns how many visits there are, and keeps the first `room` of them.
int probe_visits(Probe probe, const Example *example, Visit *visits, int room);

typedef struct {
    Probe probe;
    int schedule;
    bool has_start; // its first visit comes before any step, and not after the first
    bool is_steady; // in nearly every run it is visited as often as the schedule has steps
} Heartbeat;

static inline bool same_probe(Probe first, Probe second) {
    return first.place.head == second.place.head && first.is_loop == second.is_loop;
}

// The count of the right step that a heartbeat's first visit stands for.
static inline int first_count(Heartbeat beat, const RightRun *right) {
    return beat.has_start ? 0 : next_scheduled(right, beat.schedule, 0);
}

enum { MOST_PROBES = 48 };

typedef struct {
    Probe probe;
    unsigned schedules; // a bit for each that it is visited about as often as
    unsigned steady_schedules;
    int likeness;
} Candidate;

// The likeliest come first. Returns how many.
int find_probes(const Examples *examples, Candidate candidates[MOST_PROBES]);

#endif

// A check that a problem's tiny inputs bring its rules into play together.
#ifndef SNAKEDICE_TEST_EVENT_PAIRS_H
#define SNAKEDICE_TEST_EVENT_PAIRS_H

#include "support.h"

// Bit i says that the run has event i.
static inline unsigned events_in(Run *run, const char *const *events, int count) {
    unsigned found = 0;
    for (int step = 0; step <= run->last_step; step++) {
        run_seek(run, step);
        const char *id = run->problem->narrate(run->input, run->state).id;
        for (int event = 0; event < count; event++) {
            found |= (unsigned)(strcmp(id, events[event]) == 0) << event;
        }
    }
    return found;
}

// Each event, and each pair of them, must be in that share of the runs.
static inline void assert_events_meet(const char *id, const char *const *events, int count,
                                      int least_percent) {
    enum { SEEDS = 300 };
    unsigned found[SEEDS];
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        found[seed] = events_in(play(read_seed(id, SIZING_TINY, seed)), events, count);
    }
    for (int first = 0; first < count; first++) {
        for (int second = first; second < count; second++) {
            int runs = 0;
            for (int seed = 0; seed < SEEDS; seed++) {
                runs += (int)(found[seed] >> first & found[seed] >> second & 1);
            }
            if (100 * runs < least_percent * SEEDS) {
                fail_msg("%d of %d runs have %s and %s", runs, SEEDS, events[first], events[second]);
            }
        }
    }
}

#endif

// A check of a problem's tiny generator, for the tests in its own folder.
#ifndef SNAKEDICE_TEST_EVENTS_MEET_H
#define SNAKEDICE_TEST_EVENTS_MEET_H

#include "support.h"

// Fails unless each two of the events occur in one run, on at least 1% of the first seeds.
static inline void assert_events_meet(const char *id, const char *const *events, int count) {
    enum { SEEDS = 1000, MOST_EVENTS = 16 };
    assert_in_range(count, 2, MOST_EVENTS);
    int together[MOST_EVENTS][MOST_EVENTS] = {{0}};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Run *run = play(read_seed(id, SIZING_TINY, seed));
        bool occurs[MOST_EVENTS] = {false};
        for (int step = 0; step <= run->last_step; step++) {
            run_seek(run, step);
            const char *event = run->problem->narrate(run->input, run->state).id;
            for (int index = 0; index < count; index++) {
                occurs[index] |= strcmp(event, events[index]) == 0;
            }
        }
        for (int pair = 0; pair < count * count; pair++) {
            together[pair / count][pair % count] += occurs[pair / count] && occurs[pair % count];
        }
    }
    for (int pair = 0; pair < count * count; pair++) {
        int runs = together[pair / count][pair % count];
        if (runs < SEEDS / 100) {
            fail_msg("%s meets %s in %d runs", events[pair / count], events[pair % count], runs);
        }
    }
}

#endif

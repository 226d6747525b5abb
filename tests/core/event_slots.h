// The values in a step's sentence, for the tests in a problem's own folder.
#ifndef SNAKEDICE_TEST_EVENT_SLOTS_H
#define SNAKEDICE_TEST_EVENT_SLOTS_H

#include "support.h"

static inline Message event_at(Run *run, int step) {
    run_seek(run, step);
    return run->problem->narrate(run->input, run->state);
}

// 0 if it has no such slot.
static inline int slot_number(const Message *event, const char *name) {
    for (int index = 0; index < message_slot_count(event); index++) {
        if (strcmp(event->slots[index].name, name) == 0) {
            return event->slots[index].number;
        }
    }
    return 0;
}

// `note` sets the flags of the rules that an event shows. Each rule, and each pair of them, must
// show in one of 20 tiny inputs.
static inline void assert_rules_meet(const char *id, int count,
                                     void (*note)(const Message *event, bool *seen)) {
    enum { SEEDS = 1000, MOST_RULES = 16 };
    assert_in_range(count, 2, MOST_RULES);
    int together[MOST_RULES * MOST_RULES] = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Run *run = play(read_seed(id, SIZING_TINY, seed));
        bool seen[MOST_RULES] = {0};
        for (int step = 1; step < run->last_step; step++) {
            Message event = event_at(run, step);
            note(&event, seen);
        }
        for (int pair = 0; pair < count * count; pair++) {
            together[pair] += seen[pair / count] && seen[pair % count];
        }
    }
    for (int pair = 0; pair < count * count; pair++) {
        if (together[pair] < SEEDS / 20) {
            fail_msg("rules %d and %d meet in %d runs", pair / count, pair % count, together[pair]);
        }
    }
}

#endif

// For the tests in a problem's own folder: what its steps say, and whether its tiny inputs bring
// each of its rules, and each pair of them, into play.
#ifndef SNAKEDICE_TEST_RULES_MEET_H
#define SNAKEDICE_TEST_RULES_MEET_H

#include "support.h"

enum { MEETING_SEEDS = 1000, MOST_RULES = 16 };

static inline Message event_of(const Run *run) {
    return run->problem->narrate(run->input, run->state);
}

static inline Message event_at(Run *run, int step) {
    run_seek(run, step);
    return event_of(run);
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

// Sets `plays[rule]` for each rule that the run's present step brought into play.
typedef void RuleWatcher(const Run *run, bool *plays);

// The rules are those that `watch` notes, or else the `events` of those ids.
static inline void assert_meetings(const char *id, int count, int least_percent, RuleWatcher *watch,
                                   const char *const *events) {
    assert_in_range(count, 2, MOST_RULES);
    int meetings[MOST_RULES * MOST_RULES] = {0};
    for (uint32_t seed = 0; seed < MEETING_SEEDS; seed++) {
        Run *run = play(read_seed(id, SIZING_TINY, seed));
        bool plays[MOST_RULES] = {0};
        for (int step = 0; step <= run->last_step; step++) {
            const char *event = event_at(run, step).id;
            for (int rule = 0; events && rule < count; rule++) {
                plays[rule] |= strcmp(event, events[rule]) == 0;
            }
            if (watch) {
                watch(run, plays);
            }
        }
        for (int pair = 0; pair < count * count; pair++) {
            meetings[pair] += plays[pair / count] && plays[pair % count];
        }
    }
    for (int pair = 0; pair < count * count; pair++) {
        if (100 * meetings[pair] < least_percent * MEETING_SEEDS) {
            fail_msg("rules %d and %d meet in only %d of %d inputs", pair / count, pair % count,
                     meetings[pair], MEETING_SEEDS);
        }
    }
}

static inline void assert_rules_meet(const char *id, int count, int least_percent,
                                     RuleWatcher *watch) {
    assert_meetings(id, count, least_percent, watch, NULL);
}

static inline void assert_events_meet(const char *id, const char *const *events, int count) {
    assert_meetings(id, count, 1, NULL, events);
}

#endif

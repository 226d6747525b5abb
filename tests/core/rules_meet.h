// Whether a problem's tiny inputs bring each of its rules, and each pair of them, into play.
#ifndef SNAKEDICE_TEST_RULES_MEET_H
#define SNAKEDICE_TEST_RULES_MEET_H

#include "support.h"

// Sets `plays[rule]` for each rule that the step which led to `state` brought into play.
typedef void RuleWatcher(const Input *input, const State *state, bool *plays);

static inline void assert_rules_meet(const char *id, int rule_count, RuleWatcher *watch) {
    enum { MOST_RULES = 10, SEEDS = 300, LEAST_MEETINGS = 6 };
    assert_in_range(rule_count, 1, MOST_RULES);
    int meetings[MOST_RULES][MOST_RULES] = {{0}};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Run *run = play(read_seed(id, SIZING_TINY, seed));
        bool plays[MOST_RULES] = {0};
        for (int step = 0; step <= run->last_step; step++) {
            run_seek(run, step);
            watch(run->input, run->state, plays);
        }
        for (int first = 0; first < rule_count; first++) {
            for (int second = first; second < rule_count; second++) {
                meetings[first][second] += plays[first] && plays[second];
            }
        }
    }
    for (int first = 0; first < rule_count; first++) {
        for (int second = first; second < rule_count; second++) {
            if (meetings[first][second] < LEAST_MEETINGS) {
                fail_msg("rules %d and %d meet in only %d of %d inputs", first, second,
                         meetings[first][second], SEEDS);
            }
        }
    }
}

#endif

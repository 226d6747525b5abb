#include "debugger/compare/ends.h"

// How many more visits a run has than the right one has steps.
static int surplus_of(Heartbeat beat, const Example *example) {
    return probe_visits(beat.probe, example, NULL, 0) - beat.has_start -
           count_scheduled(&example->right, beat.schedule);
}

// That of most runs with a right answer. Returns false if too few have one, or they disagree.
static bool find_usual_surplus(Heartbeat beat, const Examples *examples, int *usual) {
    enum { LEAST_PASSING = 2 };
    int passing = 0;
    int counts[3] = {0};
    for (const Example *example = examples->list; example < examples->list + examples->count;
         example++) {
        if (!example_fails(example)) {
            int surplus = surplus_of(beat, example);
            passing++;
            counts[clamped(surplus, RANGE(-1, 1)) + 1] += within(surplus, RANGE(-1, 1));
        }
    }
    *usual = counts[2] > larger(counts[0], counts[1]) ? 1 : counts[0] > counts[1] ? -1 : 0;
    return counts[*usual + 1] >= LEAST_PASSING && 2 * counts[*usual + 1] > passing;
}

// How many visits a right program may have. The step within which the run ends, or whose result
// cannot matter, need not be reached; nor need a statement at the top of a loop see the last state.
static Range visits_allowed(Heartbeat beat, const Examples *examples, bool has_idle_pass) {
    const RightRun *right = &examples->list[0].right;
    int steps = count_scheduled(right, beat.schedule) + beat.has_start;
    int usual;
    bool is_known = find_usual_surplus(beat, examples, &usual);
    int unchecked = !is_checked_step(&right->steps[right->count - 1]);
    int unseen = beat.has_start && !beat.probe.is_loop && !(is_known && usual >= 0);
    int spare = is_known ? usual : has_idle_pass && !ends_within_step(right);
    return RANGE(steps - larger(unchecked, unseen),
                 steps + larger(spare, -ends_within_step(right)));
}

static FirstDifference early_end(const Followed *followed, const Pair *pair, const Example *example,
                                 int visits) {
    const Recording *recording = example->recording;
    const RightRun *right = &example->right;
    const Visit *last = visits > 0 ? visit_numbered(followed, pair->beat.probe, visits - 1) : NULL;
    // A pass that was left after its work was done is whole.
    bool is_broken_off = last && last->is_exit && has_difference(&followed->first) &&
                         followed->first.visit.moment == last->moment;
    int count = visits > 0 ? first_count(pair->beat, right) : 0;
    for (int number = 1; number < visits; number++) {
        count = next_scheduled(right, pair->beat.schedule, count);
    }
    count += !is_broken_off && (visits > 0 || !pair->beat.has_start);
    int end = recording->moment_count - 1;
    bool is_last = !last || !pair->beat.probe.is_loop || example->verdict == VERDICT_RUNTIME_ERROR;
    Visit visit = is_last ? (Visit){end, recording->moments[end].frame, true} : *last;
    return (FirstDifference){FOUND_EARLY_END, smaller(count, right->count - 1), .visit = visit,
                             .pair = pair, .actual = NOT_HELD};
}

// Whether a visit after the right run's end finds the last state still there, as it does in a
// program that needs one more pass to see that nothing is left to do.
static bool idles_after_end(Followed *followed, const Pairs *pairs, Heartbeat beat,
                            const Example *example) {
    const RightRun *right = &example->right;
    const Visit *visit = visit_numbered(followed, beat.probe,
                                        count_scheduled(right, beat.schedule) + beat.has_start);
    for (const Pair *pair = pairs->list; visit && pair < pairs->list + pairs->count; pair++) {
        if (same_probe(pair->beat.probe, beat.probe) && read_at(followed, pair, example, visit) &&
            count_differences(pair, &right->compared.layers[pair->layer],
                              right_values(right, right->count - 1, pair->layer),
                              followed->numbers.bytes) > 0) {
            return false;
        }
    }
    return true;
}

void compare_ends(Followed *followed, const Pairs *pairs, const Pair *pair,
                  const Examples *examples) {
    const Example *example = &examples->list[0];
    const FirstDifference *first = &followed->first;
    if (example->right.is_cut || !example_fails(example)) {
        return;
    }
    int visits = probe_visits(pair->beat.probe, example, NULL, 0);
    Range allowed =
        visits_allowed(pair->beat, examples, idles_after_end(followed, pairs, pair->beat, example));
    bool is_broken_off = has_difference(first) && first->visit.is_exit &&
                         same_probe(first->pair->beat.probe, pair->beat.probe) &&
                         visits <= allowed.min && ends_within_step(&example->right);
    const Visit *last_right =
        visit_numbered(followed, pair->beat.probe, larger(allowed.max - 1, 0));
    FirstDifference here = {0};
    if (visits > allowed.max && last_right) {
        here = (FirstDifference){FOUND_LATE_END, example->right.count - 1, .visit = *last_right,
                                 .pair = pair, .actual = NOT_HELD};
    } else if ((visits < allowed.min || is_broken_off) &&
               example->recording->end == RECORDING_WHOLE) {
        here = early_end(followed, pair, example, visits);
    }
    // Where a pass is broken off, its variables differ only because of that.
    bool explains =
        here.found == FOUND_EARLY_END && here.count == first->count && first->visit.is_exit;
    if (has_difference(&here) &&
        (!has_difference(first) || here.count < first->count || explains)) {
        set_window(followed, &here);
        followed->first = here;
    }
}

// A run that was cut short may only be slow, unless it had gone far past the right run's end.
bool is_shown_wrong(Heartbeat beat, const Examples *examples) {
    for (const Example *example = examples->list; example < examples->list + examples->count;
         example++) {
        bool is_endless = example->recording->end == RECORDING_FULL && !example->right.is_cut &&
                          surplus_of(beat, example) > 4 * example->right.count + 20;
        if (example->verdict == VERDICT_WRONG_ANSWER || example->verdict == VERDICT_RUNTIME_ERROR ||
            is_endless) {
            return true;
        }
    }
    return false;
}

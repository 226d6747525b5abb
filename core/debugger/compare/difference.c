#include "debugger/compare/difference.h"

static int place_of_probe(const Followed *followed, Probe probe) {
    int place = 0;
    while (place < followed->probe_count && !same_probe(followed->probes[place], probe)) {
        place++;
    }
    return place;
}

static const Visit *visit_numbered(const Followed *followed, Probe probe, int number) {
    int place = place_of_probe(followed, probe);
    return number < followed->visit_counts[place]
               ? (const Visit *)followed->visits[place].bytes + number
               : NULL;
}

static void list_visits(Followed *followed, const Pairs *pairs, const Example *example) {
    enum { BEYOND_THE_END = 4 };
    int room = example->right.count + BEYOND_THE_END;
    followed->probe_count = 0;
    for (const Pair *pair = pairs->list; pair < pairs->list + pairs->count; pair++) {
        int place = place_of_probe(followed, pair->beat.probe);
        if (place == followed->probe_count) {
            Visit *visits = memory_fit(&followed->visits[place], (size_t)room * sizeof(Visit));
            followed->probes[followed->probe_count++] = pair->beat.probe;
            followed->visit_counts[place] =
                smaller(room, probe_visits(pair->beat.probe, example, visits, room));
        }
    }
}

static bool read_at(Followed *followed, const Pair *pair, const Example *example,
                    const Visit *visit) {
    const ComparedLayer *layer = &example->right.compared.layers[pair->layer];
    size_t size = (size_t)layer_size(layer);
    int *numbers = memory_fit(&followed->numbers, size * sizeof(int));
    Held *places = memory_fit(&followed->places, size * sizeof(Held));
    recording_seek(example->recording, visit->moment);
    project(example->recording, visit->frame, &pair->projection, layer->sides, numbers, places);
    return numbers[0] != UNREAD;
}

const Visit *read_pair_at(Followed *followed, const Pair *pair, const Example *example, int count) {
    int number = 0;
    int reached = first_count(pair->beat, &example->right);
    for (; reached < count; number++) {
        reached = next_scheduled(&example->right, pair->beat.schedule, reached);
    }
    const Visit *visit =
        reached == count ? visit_numbered(followed, pair->beat.probe, number) : NULL;
    return visit && read_at(followed, pair, example, visit) ? visit : NULL;
}

// The end of a pass is taken in preference to a statement within it.
static void note_moments(Followed *followed, const Pairs *pairs, const RightRun *right) {
    followed->moments = memory_fit(&followed->moment_memory, (size_t)right->count * sizeof(int));
    for (int count = 0; count < right->count; count++) {
        followed->moments[count] = -1;
    }
    for (int index = 0; index < 2 * pairs->count; index++) {
        Heartbeat beat = pairs->list[index % pairs->count].beat;
        const Visit *visit;
        for (int number = 0, count = first_count(beat, right);
             beat.probe.is_loop == (index < pairs->count) && count < right->count &&
             (visit = visit_numbered(followed, beat.probe, number));
             number++, count = next_scheduled(right, beat.schedule, count)) {
            if (followed->moments[count] < 0) {
                followed->moments[count] = visit->moment;
            }
        }
    }
}

static void set_window(const Followed *followed, FirstDifference *difference) {
    int agreed = difference->count - 1;
    while (agreed >= 0 && (followed->moments[agreed] < 0 ||
                           followed->moments[agreed] >= difference->visit.moment)) {
        agreed--;
    }
    difference->agreed = agreed;
    difference->since = agreed < 0 ? 0 : followed->moments[agreed];
}

bool is_in_step(const FirstDifference *difference, const Recording *recording, int change) {
    return change != NO_CHANGE &&
           (difference->agreed < 0 || change >= recording->moments[difference->since].changes);
}

// In this step, and not only as one of a new array's elements.
static bool is_stored(const FirstDifference *difference, const Recording *recording) {
    int writer = difference->actual.writer;
    return is_in_step(difference, recording, writer) &&
           recording->changes[writer].kind != EVENT_NEW;
}

// Within one step, the wrong value that was written first is the nearest to the cause.
static bool comes_before(const FirstDifference *one, const FirstDifference *other,
                         const Recording *recording) {
    if (!has_difference(other) || one->count != other->count) {
        return !has_difference(other) || one->count < other->count;
    }
    bool is_written = is_stored(one, recording);
    if (is_written != is_stored(other, recording)) {
        return is_written;
    }
    return is_written && one->actual.writer < other->actual.writer;
}

// Returns whether the variable differs at this visit.
static bool compare_visit(Followed *followed, const Example *example, FirstDifference here) {
    const Pair *pair = here.pair;
    const ComparedLayer *layer = &example->right.compared.layers[pair->layer];
    const int *right = right_values(&example->right, here.count, pair->layer);
    const int *numbers = followed->numbers.bytes;
    here.cells = count_differences(pair, layer, right, numbers);
    if (here.cells > 0) {
        set_window(followed, &here);
    }
    for (int index = 0; here.cells > 0 && index < layer_size(layer); index++) {
        here.expected = expected_number(pair, layer, right[index]);
        here.actual = ((const Held *)followed->places.bytes)[index];
        here.cell = is_grid_layer(layer)
                        ? (Cell){index / layer->sides.col, index % layer->sides.col}
                        : (Cell){0};
        if (here.expected != ANY_VALUE &&
            here.expected != actual_number(pair, layer, numbers[index]) &&
            comes_before(&here, &followed->first, example->recording)) {
            followed->first = here;
        }
    }
    return here.cells > 0;
}

// Some programs set a variable up only in their first step.
static bool start_matters(const Evidence *evidence) {
    return 4 * evidence->starts_mended <= evidence->starts - evidence->starts_agreed;
}

static void follow_pair(Followed *followed, const Pair *pair, const Example *example) {
    const RightRun *right = &example->right;
    const Visit *visit;
    for (int number = 0, count = first_count(pair->beat, right);
         count < right->count && is_checked_step(&right->steps[count]) &&
         (!has_difference(&followed->first) || count <= followed->first.count) &&
         (visit = visit_numbered(followed, pair->beat.probe, number));
         number++, count = next_scheduled(right, pair->beat.schedule, count)) {
        FirstDifference here = {FOUND_VALUE, count, .visit = *visit, .pair = pair};
        if ((count > 0 || start_matters(&pair->evidence)) &&
            read_at(followed, pair, example, visit) && compare_visit(followed, example, here)) {
            return;
        }
    }
}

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

static void compare_ends(Followed *followed, const Pairs *pairs, const Pair *pair,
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

static const Pair *main_pair(const Pairs *pairs) {
    for (const Pair *pair = pairs->list; pair < pairs->list + pairs->count; pair++) {
        if (pair->beat.probe.is_loop) {
            return pair;
        }
    }
    return pairs->list;
}

// A run that was cut short may only be slow, unless it had gone far past the right run's end.
static bool is_shown_wrong(Heartbeat beat, const Examples *examples) {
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

void follow_pairs(Followed *followed, const Pairs *pairs, const Examples *examples) {
    const Example *example = &examples->list[0];
    list_visits(followed, pairs, example);
    note_moments(followed, pairs, &example->right);
    followed->first =
        (FirstDifference){.found = pairs->count > 0 ? FOUND_AGREEMENT : FOUND_NO_PAIRS};
    for (int index = 0; index < pairs->count; index++) {
        follow_pair(followed, &pairs->list[index], example);
    }
    if (pairs->count > 0) {
        compare_ends(followed, pairs, main_pair(pairs), examples);
    }
    if (has_difference(&followed->first) && !is_shown_wrong(main_pair(pairs)->beat, examples)) {
        followed->first = (FirstDifference){.found = FOUND_NO_FAULT};
    }
}

#include "debugger/compare/difference.h"

#include "debugger/compare/ends.h"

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

static const Pair *main_pair(const Pairs *pairs) {
    for (const Pair *pair = pairs->list; pair < pairs->list + pairs->count; pair++) {
        if (pair->beat.probe.is_loop) {
            return pair;
        }
    }
    return pairs->list;
}

void follow_pairs(Followed *followed, const Pairs *pairs, const Examples *examples) {
    const Example *example = &examples->list[0];
    followed_start(followed, pairs, example);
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

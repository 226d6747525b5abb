#include "debugger/compare/followed.h"

static int place_of_probe(const Followed *followed, Probe probe) {
    int place = 0;
    while (place < followed->probe_count && !same_probe(followed->probes[place], probe)) {
        place++;
    }
    return place;
}

const Visit *visit_numbered(const Followed *followed, Probe probe, int number) {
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

bool read_at(Followed *followed, const Pair *pair, const Example *example, const Visit *visit) {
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

void set_window(const Followed *followed, FirstDifference *difference) {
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

void followed_start(Followed *followed, const Pairs *pairs, const Example *example) {
    list_visits(followed, pairs, example);
    note_moments(followed, pairs, &example->right);
}

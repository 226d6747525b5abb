#include "debugger/compare/trust.h"

#include <string.h>

int first_miss(const Pairs *pairs, int run) {
    int first = NO_MISS;
    for (int index = 0; index < pairs->count; index++) {
        first = smaller(first, pairs->list[index].evidence.miss[run]);
    }
    return first;
}

static bool is_borne_out(const Pair *pair, const Examples *examples) {
    enum { LEAST_HITS = 6, LEAST_RUNS = 3 };
    const Evidence *evidence = &pair->evidence;
    const ComparedLayer *layer = &examples->list[0].right.compared.layers[pair->layer];
    if (layer->kind == COMPARED_GRID) {
        // Many numbers do not agree by chance, so a grid that is always a little wrong still pairs.
        int cells = evidence->cells_changed + evidence->cells_strayed;
        bool starts_right = 2 * evidence->starts_agreed > evidence->starts;
        return evidence->cells_agreed >= LEAST_HITS &&
               100 * evidence->cells_agreed >= (starts_right ? 25 : 60) * cells;
    }
    return evidence->hits >= LEAST_HITS && evidence->runs_hit >= LEAST_RUNS &&
           evidence->hits >= evidence->misses;
}

// A fault's effects stay, and go with wrong answers. Another way of being right does neither.
static bool looks_like_fault(const Pair *pair, const Examples *examples) {
    const Evidence *evidence = &pair->evidence;
    const ComparedLayer *layer = &examples->list[0].right.compared.layers[pair->layer];
    int failing = count_failing(examples);
    int passing = examples->count - failing;
    int failing_misses = evidence->misses - evidence->passing_misses;
    bool goes_with_failure =
        evidence->passing_misses * failing <= failing_misses * passing &&
        (layer->kind == COMPARED_GRID || 3 * evidence->passing_misses <= 2 * passing);
    return evidence->misses == 0 ||
           (failing > 0 && goes_with_failure && 2 * evidence->recoveries <= evidence->misses);
}

static bool reads_alike(const Pair *first, const Pair *second) {
    return same_path(&first->projection.path, &second->projection.path) &&
           first->projection.form == second->projection.form;
}

// One scalar plays one part, and one heartbeat follows one schedule.
static bool conflicts(const Pair *pair, const Pair *better) {
    if (pair->layer == better->layer) {
        return same_probe(pair->beat.probe, better->beat.probe) ||
               (pair->beat.schedule == 0) != (better->beat.schedule == 0);
    }
    return !is_grid_projection(&pair->projection) && !(pair->is_index && better->is_index) &&
           reads_alike(pair, better);
}

static const Pair *chosen_among(const Rivals *rivals, const PairChoice *choice) {
    for (int index = 0; index < rivals->count; index++) {
        char buffer[CHOICE_MAX_BYTES];
        Text name = text_over(buffer, sizeof buffer);
        pair_write_name(&rivals->list[index], &name);
        if (strcmp(name.data, choice->variable) == 0) {
            return &rivals->list[index];
        }
    }
    return NULL;
}

static int list_offers(const Pairing *pairing, const Examples *examples, const PairChoice *choices,
                       const Pair **offers) {
    int count = 0;
    for (int layer = 0; layer < examples->list[0].right.compared.count; layer++) {
        for (int schedule = 0; schedule < COMPARED_MAX_SCHEDULES; schedule++) {
            const Rivals *rivals = &pairing->rivals[layer][schedule];
            const Pair *pair = choices[layer].is_made ? chosen_among(rivals, &choices[layer])
                               : rivals->count > 0    ? &rivals->list[0]
                                                      : NULL;
            if (pair && (choices[layer].is_made ||
                         (is_borne_out(pair, examples) && looks_like_fault(pair, examples)))) {
                int place = count++;
                for (; place > 0 && offers[place - 1]->score < pair->score; place--) {
                    offers[place] = offers[place - 1];
                }
                offers[place] = pair;
            }
        }
    }
    return count;
}

void trust_pairs(Pairs *trusted, const Pairing *pairing, const Examples *examples,
                 const PairChoice *choices) {
    const Pair *offers[MOST_PAIRS];
    trusted->count = 0;
    for (int index = 0, count = list_offers(pairing, examples, choices, offers); index < count;
         index++) {
        Pair pair = *offers[index];
        pair.is_chosen = choices[pair.layer].is_made;
        bool is_free = true;
        for (const Pair *better = trusted->list; better < trusted->list + trusted->count;
             better++) {
            is_free = is_free && (!conflicts(&pair, better) ||
                                  (pair.is_chosen && pair.layer != better->layer));
        }
        if (is_free) {
            trusted->list[trusted->count++] = pair;
        }
    }
}

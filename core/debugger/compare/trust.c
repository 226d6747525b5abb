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
        // Many numbers do not agree by chance, so a grid that is always wrong still pairs: by what
        // the input gave it, if it is looked at between passes, or by most of its changes.
        bool holds_input = pair->beat.probe.is_loop && evidence->starts_telling >= LEAST_HITS &&
                           5 * evidence->starts_agreed >= 4 * evidence->starts;
        int cells = evidence->cells_changed + evidence->cells_strayed;
        return holds_input ||
               (evidence->cells_agreed >= LEAST_HITS && 100 * evidence->cells_agreed >= 55 * cells);
    }
    bool is_flawless = evidence->misses <= 1 && evidence->hits >= LEAST_RUNS &&
                       evidence->starts_agreed >= LEAST_HITS;
    return evidence->runs_hit >= LEAST_RUNS &&
           (is_flawless || (evidence->hits >= LEAST_HITS && evidence->hits >= evidence->misses));
}

// Another way of being right shows as often where the answer is right, and either in most runs or
// for one step at a time.
static bool is_another_way(const Pair *pair, const Examples *examples) {
    enum { LEAST_MISSES = 3, CLEARLY_PAIRED = 12 };
    const Evidence *evidence = &pair->evidence;
    const ComparedLayer *layer = &examples->list[0].right.compared.layers[pair->layer];
    int failing = count_failing(examples);
    int passing = examples->count - failing;
    int failing_misses = evidence->misses - evidence->passing_misses;
    bool goes_with_failure = 4 * evidence->passing_misses * failing <= 3 * failing_misses * passing;
    bool is_common = layer->kind != COMPARED_GRID && 2 * evidence->passing_misses > passing;
    bool is_fleeting = 2 * evidence->recoveries > evidence->misses;
    if (failing == 0) {
        return evidence->misses > 0;
    }
    if (evidence->misses < LEAST_MISSES || evidence->hits >= CLEARLY_PAIRED * evidence->misses) {
        return false;
    }
    return goes_with_failure ? is_common && is_fleeting : is_common || is_fleeting;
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

// Whether more layers pair best with a loop that passes once for each step than with another. A
// program that has both kinds of loop follows the rules in only one.
static bool follows_every_step(const Pairing *pairing, const Examples *examples) {
    int lead = 0;
    for (int layer = 0; layer < examples->list[0].right.compared.count; layer++) {
        int scores[2] = {0};
        for (int schedule = 0; schedule < COMPARED_MAX_SCHEDULES; schedule++) {
            const Rivals *rivals = &pairing->rivals[layer][schedule];
            if (rivals->count > 0 && is_borne_out(&rivals->list[0], examples)) {
                scores[schedule > 0] =
                    larger(scores[schedule > 0], larger(rivals->list[0].score, 1));
            }
        }
        lead += (scores[0] > scores[1]) - (scores[0] < scores[1]);
    }
    return lead >= 0;
}

static int list_offers(const Pairing *pairing, const Examples *examples, const PairChoice *choices,
                       const Pair **offers) {
    int count = 0;
    bool takes_every_step = follows_every_step(pairing, examples);
    for (int layer = 0; layer < examples->list[0].right.compared.count; layer++) {
        for (int schedule = 0; schedule < COMPARED_MAX_SCHEDULES; schedule++) {
            const Rivals *rivals = &pairing->rivals[layer][schedule];
            const Pair *pair = choices[layer].is_made ? chosen_among(rivals, &choices[layer])
                               : rivals->count > 0    ? &rivals->list[0]
                                                      : NULL;
            if (pair && (choices[layer].is_made ||
                         (is_borne_out(pair, examples) && !is_another_way(pair, examples) &&
                          (schedule == 0) == takes_every_step))) {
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

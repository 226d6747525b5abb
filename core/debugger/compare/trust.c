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
        // the input gave it, if its heartbeat is steady, or by most of its changes.
        bool holds_input = pair->beat.is_steady && evidence->starts_telling >= LEAST_HITS &&
                           5 * evidence->starts_agreed >= 4 * evidence->starts;
        int cells = evidence->cells_changed + evidence->cells_strayed;
        return holds_input ||
               (evidence->cells_agreed >= LEAST_HITS && 100 * evidence->cells_agreed >= 55 * cells);
    }
    if (layer->kind == COMPARED_CODED_GRID && evidence->cells_agreed >= 3 * LEAST_HITS &&
        10 * evidence->cells_agreed >= 9 * evidence->cells_changed &&
        evidence->cells_strayed <= 2 * evidence->misses) {
        return true;
    }
    // The faulty variable agrees least of all, but it goes wrong where the answer does.
    int passing = examples->count - count_failing(examples);
    bool marks_failures = passing >= LEAST_RUNS && 4 * evidence->passing_misses <= passing &&
                          3 * evidence->passing_misses <= evidence->misses;
    bool starts_right = evidence->starts_agreed >= LEAST_HITS &&
                        10 * evidence->starts_agreed >= 9 * evidence->starts;
    if (starts_right && (marks_failures || evidence->misses <= 1)) {
        return evidence->hits >= LEAST_RUNS && evidence->runs_hit > 1 &&
               3 * evidence->hits >= evidence->misses;
    }
    return evidence->runs_hit >= LEAST_RUNS && evidence->hits >= LEAST_HITS &&
           evidence->hits >= (pair->beat.is_steady ? 1 : 2) * evidence->misses;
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
    bool goes_with_failure =
        failing > 0 && 4 * evidence->passing_misses * failing <= 3 * failing_misses * passing;
    bool is_common = layer->kind != COMPARED_GRID && 2 * evidence->passing_misses > passing;
    bool is_fleeting = 2 * evidence->recoveries > evidence->misses;
    // A list may keep a piece that is gone, with a mark that cannot be read here.
    if (pair->projection.form == FORM_PIECES && evidence->passing_misses > 1 &&
        !goes_with_failure) {
        return true;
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

// One scalar plays one part, and none if it is a cell of a paired grid; one variable has only one
// of the forms that grids of one name offer; and one heartbeat follows one schedule.
static bool conflicts(const Pair *pair, const Pair *better, const ComparedLayer *layers) {
    if (pair->layer == better->layer) {
        return same_probe(pair->beat.probe, better->beat.probe) ||
               (pair->beat.schedule == 0) != (better->beat.schedule == 0);
    }
    bool is_cell_of_grid =
        pair->projection.form == FORM_SCALAR && better->projection.form == FORM_ROWS &&
        better->projection.path.count == 0 &&
        strcmp(pair->projection.path.variable, better->projection.path.variable) == 0;
    if (is_cell_of_grid) {
        return true;
    }
    if (is_grid_projection(&pair->projection)) {
        return reads_alike(pair, better) &&
               strcmp(layers[pair->layer].name, layers[better->layer].name) == 0;
    }
    return !(pair->is_index && better->is_index) && reads_alike(pair, better);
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

// A phase within a pass has no start to go by. It pairs if its variable is borne out at the end of
// the pass, and does not turn out right there after being wrong here.
static bool is_phase_of(const Pair *pair, const Pair *whole, const Examples *examples) {
    const Evidence *evidence = &pair->evidence;
    int mended = 0;
    for (int run = 0; run < examples->count; run++) {
        mended +=
            evidence->miss[run] != NO_MISS && whole->evidence.miss[run] > evidence->miss[run] + 1;
    }
    bool is_near = same_path(&pair->projection.path, &whole->projection.path) &&
                   pair->beat.is_steady && 10 * evidence->cells_agreed >= evidence->cells_changed;
    bool is_clear = evidence->hits > evidence->misses && is_borne_out(pair, examples);
    return is_clear ||
           ((is_near || is_borne_out(pair, examples)) && 2 * mended <= evidence->misses);
}

static bool is_trusted(const Pairing *pairing, const Pair *pair, const Examples *examples) {
    const Rivals *next = &pairing->rivals[pair->layer][COMPARED_MAX_SCHEDULES - 1];
    bool is_phase =
        pair->beat.schedule == 1 && next->count > 0 && is_borne_out(next->list, examples);
    return (is_phase ? is_phase_of(pair, next->list, examples) : is_borne_out(pair, examples)) &&
           !is_another_way(pair, examples);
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
            if (pair && (choices[layer].is_made || (is_trusted(pairing, pair, examples) &&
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

// Numbers that agree for a step or two may be chance, above all in a program that never passes.
// So some pair must be beyond that: a grid, a number that agrees for long, or the student's choice.
static bool has_anchor(const Pairs *pairs, const Examples *examples) {
    enum { LEAST_HITS = 12 };
    bool ever_passes = count_failing(examples) < examples->count;
    for (const Pair *pair = pairs->list; pair < pairs->list + pairs->count; pair++) {
        const Evidence *evidence = &pair->evidence;
        if (pair->is_chosen || is_grid_projection(&pair->projection) ||
            (evidence->hits >= LEAST_HITS && evidence->hits >= 4 * evidence->misses) ||
            (ever_passes && pair->beat.is_steady)) {
            return true;
        }
    }
    return false;
}

void trust_pairs(Pairs *trusted, const Pairing *pairing, const Examples *examples,
                 const PairChoice *choices) {
    const ComparedLayer *layers = examples->list[0].right.compared.layers;
    const Pair *offers[MOST_PAIRS];
    trusted->count = 0;
    for (int index = 0, count = list_offers(pairing, examples, choices, offers); index < count;
         index++) {
        Pair pair = *offers[index];
        pair.is_chosen = choices[pair.layer].is_made;
        bool is_free = true;
        for (const Pair *better = trusted->list; better < trusted->list + trusted->count;
             better++) {
            is_free = is_free && (!conflicts(&pair, better, layers) ||
                                  (pair.is_chosen && pair.layer != better->layer));
        }
        if (is_free) {
            trusted->list[trusted->count++] = pair;
        }
    }
    if (!has_anchor(trusted, examples)) {
        trusted->count = 0;
    }
}

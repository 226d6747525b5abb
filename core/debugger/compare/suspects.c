// Two signs are combined: that the wrong value was worked out from what a line wrote, and that the
// line runs in the steps that go wrong but seldom in those that go right.
#include "debugger/compare/suspects.h"

#include "debugger/compare/slice.h"

#include <string.h>

// What a line has merely for running in the step, and whatever the other steps say of it.
enum { LEAST_WEIGHT = 400, LEAST_SUSPICION = 150 };

// A line with more operators and numbers has more room for a slip than one that only copies.
static int room_for_slips(const Listing *listing, int line) {
    int count = 0;
    Range tokens = listing_line(listing, line);
    for (int token = tokens.min; token <= tokens.max; token++) {
        Lexeme lexeme = listing->tokens[token].lexeme;
        count +=
            is_literal(lexeme) ||
            is_one_of(lexeme, "+ - * / // % < <= > >= == != += -= [ && || and or not ! ^ & << >>");
    }
    return 12 + smaller(count, 5);
}

static void rank_lines(const Slicing *slicing, const Spectrum *spectrum, Suspects *suspects) {
    static int16_t in_step[MOST_LINES];
    static int scores[MOST_LINES];
    memset(in_step, 0, sizeof in_step);
    count_lines(slicing->recording, slicing->difference->since, slicing->difference->visit.moment,
                in_step);
    int most = 1;
    for (int line = 1; line < MOST_LINES; line++) {
        most = larger(most, in_step[line] * suspicion_of(spectrum, line));
    }
    for (int line = 1; line < MOST_LINES; line++) {
        int suspicion = in_step[line] ? WHOLE * suspicion_of(spectrum, line) / most : WHOLE;
        scores[line] =
            (slicing->weights[line] + in_step[line] * LEAST_WEIGHT) * (suspicion + LEAST_SUSPICION);
        scores[line] *= scores[line] > 0 ? room_for_slips(slicing->listing, line) : 0;
    }
    for (; suspects->count < MOST_SUSPECTS; suspects->count++) {
        int best = 0;
        for (int line = 1; line < MOST_LINES; line++) {
            best = scores[line] > scores[best] ? line : best;
        }
        if (best == 0) {
            return;
        }
        int moment =
            slicing->weights[best] > 0 ? slicing->moments[best] : last_moment_above(slicing, best);
        suspects->list[suspects->count] = (Suspect){best, moment};
        scores[best] = 0;
    }
}

Suspects find_suspects(Followed *followed, const Pairs *pairs, const Examples *examples,
                       const Listing *listing) {
    static Slicing slicing;
    static Spectrum spectrum;
    const Example *example = &examples->list[0];
    const FirstDifference *difference = &followed->first;
    const Pair *pair = difference->pair;
    memset(&slicing, 0, sizeof slicing);
    memset(&spectrum, 0, sizeof spectrum);
    slicing.recording = example->recording;
    slicing.listing = listing;
    slicing.difference = difference;
    const Recording *recording = example->recording;
    Suspects suspects = {0};
    int write = NO_CHANGE;
    if (difference->found != FOUND_VALUE) {
        lead_from_end(&slicing);
    } else if (is_in_step(difference, recording, difference->actual.writer)) {
        write = difference->actual.writer;
        suspects.writer = line_of_change(recording, write);
        bool is_initial = recording->changes[write].previous == NO_CHANGE &&
                          recording->changes[write].kind != EVENT_INSERT && difference->count > 0;
        add_lead(&slicing, moment_of_change(recording, write), is_initial ? THROUGH_TABLE : WHOLE);
        if (is_initial) {
            lead_from_other_writes(&slicing);
        }
    } else {
        if (is_grid_projection(&pair->projection) &&
            read_pair_at(followed, pair, example, difference->count)) {
            write = lead_from_neighbours(&slicing, followed,
                                         example->right.compared.layers[pair->layer].sides);
        }
        lead_from_other_writes(&slicing);
        suspects.neighbour = write == NO_CHANGE ? 0 : line_of_change(recording, write);
    }
    follow_leads(&slicing);
    for (int run = 0; run < examples->count; run++) {
        int miss = run == 0 ? difference->count : first_miss(pairs, run);
        if (miss != NO_MISS || !example_fails(&examples->list[run])) {
            add_to_spectrum(&spectrum, pair->beat, &examples->list[run], miss);
        }
    }
    rank_lines(&slicing, &spectrum, &suspects);
    bool is_at_end =
        difference->found == FOUND_EARLY_END && example->verdict == VERDICT_RUNTIME_ERROR;
    suspects.opening = write != NO_CHANGE                 ? moment_of_change(recording, write)
                       : suspects.count > 0 && !is_at_end ? suspects.list[0].moment
                                                          : difference->visit.moment;
    return suspects;
}

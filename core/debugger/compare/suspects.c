// Two signs are combined: that the wrong value was worked out from what a line wrote, and that the
// line runs in the steps that go wrong but seldom in those that go right.
#include "debugger/compare/suspects.h"

#include "debugger/access.h"

#include <string.h>

enum { MOST_LINES = 4096, MOST_FOLLOWED = 60, MOST_STEPS_COUNTED = 28, WHOLE = 1000 };

// In thousandths, what is left of a weight after each kind of link.
enum {
    THROUGH_RETURN = 950,
    THROUGH_VALUE = 850,
    THROUGH_GUARD = 850,
    FROM_NEIGHBOUR = 800,
    THROUGH_TABLE = 600
};

// What a line has merely for running in the step, and whatever the other steps say of it.
enum { LEAST_WEIGHT = 400, LEAST_SUSPICION = 150 };

typedef struct {
    int moment;
    int weight;
} Lead;

typedef struct {
    Recording *recording;
    const Listing *listing;
    const FirstDifference *difference;
    int weights[MOST_LINES];
    int moments[MOST_LINES]; // that gave each line its weight
    int lead_count;
    Lead leads[4 * MOST_FOLLOWED];
} Slicing;

static int line_within(int line) {
    return line < MOST_LINES ? line : 0;
}

static void add_lead(Slicing *slicing, int moment, int weight) {
    for (int index = 0; index < slicing->lead_count; index++) {
        if (slicing->leads[index].moment == moment) {
            return;
        }
    }
    int line = line_within(line_of_moment(slicing->recording, moment));
    int *known = &slicing->weights[line];
    // A line that was reached by a much shorter way has nothing more to tell.
    if (slicing->lead_count < COUNT_OF(slicing->leads) && 2 * weight > *known) {
        slicing->leads[slicing->lead_count++] = (Lead){moment, weight};
    }
    if (weight > *known) {
        *known = weight;
        slicing->moments[line] = moment;
    }
}

static Lead take_heaviest(Slicing *slicing, int first) {
    Lead *leads = slicing->leads;
    for (int index = first + 1; index < slicing->lead_count; index++) {
        Lead lead = leads[index];
        if (lead.weight > leads[first].weight) {
            leads[index] = leads[first];
            leads[first] = lead;
        }
    }
    return leads[first];
}

// The statement before it in its frame, if that changed nothing, is taken for its condition.
static void add_guard(Slicing *slicing, Lead lead) {
    const Moment *moments = slicing->recording->moments;
    for (int before = lead.moment - 1;
         before >= larger(slicing->difference->since, lead.moment - 6); before--) {
        if (moments[before].frame == moments[lead.moment].frame &&
            moments[before].changes == moments[before + 1].changes) {
            add_lead(slicing, before, lead.weight * THROUGH_GUARD / WHOLE);
            return;
        }
    }
}

// The line above it that is less indented, or 0.
static int header_of(const Listing *listing, int line) {
    Range tokens = listing_line(listing, line);
    for (int token = tokens.min - 1; tokens.min <= tokens.max && token >= 0; token--) {
        const ListingToken *above = &listing->tokens[token];
        if (above->starts_line && above->indent < listing->tokens[tokens.min].indent &&
            !is_lexeme(above->lexeme, "{")) {
            return above->line;
        }
    }
    return 0;
}

// The condition or the loop that it ran under, or else the call of its function.
static void add_header(Slicing *slicing, Lead lead) {
    enum { FURTHEST = 20000 };
    const Recording *recording = slicing->recording;
    int header = header_of(slicing->listing, line_of_moment(recording, lead.moment));
    int frame = recording->moments[lead.moment].frame;
    for (int before = lead.moment - 1;
         before >= larger(slicing->difference->since, lead.moment - FURTHEST); before--) {
        int own = recording->moments[before].frame;
        if (own < frame || (own == frame && line_of_moment(recording, before) == header)) {
            add_lead(slicing, before, lead.weight * THROUGH_GUARD / WHOLE);
            return;
        }
    }
}

static bool is_literal(Lexeme lexeme) {
    return lexeme.kind == LEXEME_STRING ||
           (lexeme.kind == LEXEME_WORD && within(lexeme.text.data[0], RANGE('0', '9')));
}

// Not a line that only makes an array or reads the input.
static bool is_table(const Listing *listing, int line) {
    enum { LEAST_ENTRIES = 4 };
    int entries = 0;
    Range tokens = listing_line(listing, line);
    for (int token = tokens.min; token <= tokens.max; token++) {
        entries += is_literal(listing->tokens[token].lexeme) +
                   is_lexeme(listing->tokens[token].lexeme, ",");
    }
    return entries >= 2 * LEAST_ENTRIES - 1;
}

static void follow_leads(Slicing *slicing) {
    static Accesses accesses;
    Recording *recording = slicing->recording;
    for (int index = 0; index < smaller(slicing->lead_count, MOST_FOLLOWED); index++) {
        Lead lead = take_heaviest(slicing, index);
        if (lead.moment < slicing->difference->since) {
            continue;
        }
        add_guard(slicing, lead);
        add_header(slicing, lead);
        if (recording->moments[lead.moment].is_resumed && lead.moment > 0) {
            add_lead(slicing, lead.moment - 1, lead.weight * THROUGH_RETURN / WHOLE);
        }
        list_accesses(recording, slicing->listing, lead.moment, &accesses);
        for (const Access *access = accesses.at; access < accesses.at + accesses.count; access++) {
            if (!access->is_read || access->writer == NO_CHANGE) {
                continue;
            }
            int moment = moment_of_change(recording, access->writer);
            int weight = lead.weight * THROUGH_VALUE / WHOLE;
            // What earlier steps left was compared and found right. A table was not.
            if (is_in_step(slicing->difference, recording, access->writer)) {
                add_lead(slicing, moment, weight);
            } else if (is_table(slicing->listing, line_of_moment(recording, moment)) &&
                       recording->changes[access->writer].previous == NO_CHANGE) {
                add_lead(slicing, moment, weight * THROUGH_TABLE / WHOLE);
            }
        }
    }
}

// The last moment of the step on the nearest line that ran at or above `line`.
static int last_moment_above(const Slicing *slicing, int line) {
    int best = -1;
    for (int moment = slicing->difference->since; moment < slicing->difference->visit.moment;
         moment++) {
        int own = line_of_moment(slicing->recording, moment);
        if (own <= line && (best < 0 || own >= line_of_moment(slicing->recording, best))) {
            best = moment;
        }
    }
    return best;
}

// The lines that write this place in other steps did not run, so their conditions are suspect.
static void lead_from_other_writes(Slicing *slicing) {
    const Recording *recording = slicing->recording;
    const FirstDifference *difference = slicing->difference;
    if (difference->actual.writer == NO_CHANGE) {
        return;
    }
    const Change *last = &recording->changes[difference->actual.writer];
    int seen = 0;
    for (int index = 0, found = 0; index < recording->change_count && found < MOST_FOLLOWED;
         index++) {
        const Change *change = &recording->changes[index];
        if (change->object != last->object ||
            (last->kind == EVENT_FIELD && change->index != last->index) ||
            change->previous == NO_CHANGE || line_of_change(recording, index) == seen) {
            continue;
        }
        found++;
        seen = line_of_change(recording, index);
        int moment = last_moment_above(slicing, seen);
        if (moment >= 0) {
            add_lead(slicing, moment, THROUGH_GUARD);
        }
    }
}

// Returns the last write to one of them in this step.
static int lead_from_neighbours(Slicing *slicing, const Followed *followed, Cell sides) {
    const FirstDifference *difference = slicing->difference;
    const Held *places = followed->places.bytes;
    int latest = NO_CHANGE;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        Cell cell = neighbour(difference->cell, (Direction)way);
        int writer = inside_grid(cell, sides.row, sides.col)
                         ? places[cell.row * sides.col + cell.col].writer
                         : NO_CHANGE;
        if (is_in_step(difference, slicing->recording, writer)) {
            add_lead(slicing, moment_of_change(slicing->recording, writer), FROM_NEIGHBOUR);
            latest = larger(latest, writer);
        }
    }
    return latest;
}

// What ended the loop, or failed to, is among the last statements of the pass.
static void lead_from_end(Slicing *slicing) {
    enum { LAST_STATEMENTS = 4 };
    const FirstDifference *difference = slicing->difference;
    int weight = WHOLE;
    const Moment *last = &slicing->recording->moments[difference->visit.moment];
    if (difference->pair->beat.probe.is_loop &&
        last->site == difference->pair->beat.probe.place.head) {
        add_lead(slicing, difference->visit.moment, 2 * WHOLE);
    }
    for (int moment = difference->visit.moment - 1; moment >= difference->since; moment--) {
        const Moment *moments = slicing->recording->moments;
        bool is_test = moments[moment].changes == moments[moment + 1].changes;
        if (difference->found == FOUND_LATE_END
                ? is_test
                : moment >= difference->visit.moment - LAST_STATEMENTS) {
            add_lead(slicing, moment, difference->found == FOUND_LATE_END ? THROUGH_VALUE : weight);
            weight = weight * 9 / 10;
        }
    }
}

typedef struct {
    int wrong_steps;
    int16_t in_wrong[MOST_LINES];
    int16_t in_right[MOST_LINES];
} Spectrum;

static void count_lines(const Recording *recording, int from, int to, int16_t *counts) {
    bool seen[MOST_LINES] = {false};
    for (int moment = from; moment < to; moment++) {
        int line = line_within(line_of_moment(recording, moment));
        counts[line] = (int16_t)(counts[line] + !seen[line]);
        seen[line] = true;
    }
}

static void add_to_spectrum(Spectrum *spectrum, Heartbeat beat, const Example *example, int miss) {
    Visit visits[MOST_STEPS_COUNTED];
    int visit_count =
        smaller(MOST_STEPS_COUNTED, probe_visits(beat.probe, example, visits, MOST_STEPS_COUNTED));
    int count = first_count(beat, &example->right);
    for (int visit = 1; visit < visit_count && count < miss; visit++) {
        count = next_scheduled(&example->right, beat.schedule, count);
        bool is_wrong = count >= miss;
        spectrum->wrong_steps += is_wrong;
        count_lines(example->recording, visits[visit - 1].moment, visits[visit].moment,
                    is_wrong ? spectrum->in_wrong : spectrum->in_right);
    }
}

// The square of Ochiai's measure, in thousandths.
static int suspicion_of(const Spectrum *spectrum, int line) {
    int wrong = spectrum->in_wrong[line];
    return wrong == 0 ? 0
                      : WHOLE * wrong * wrong /
                            (spectrum->wrong_steps * (wrong + spectrum->in_right[line]));
}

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

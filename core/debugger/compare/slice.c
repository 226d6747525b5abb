#include "debugger/compare/slice.h"

#include "debugger/access.h"

void add_lead(Slicing *slicing, int moment, int weight) {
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

bool is_literal(Lexeme lexeme) {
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

void follow_leads(Slicing *slicing) {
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
int last_moment_above(const Slicing *slicing, int line) {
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
void lead_from_other_writes(Slicing *slicing) {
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

// Whether all that a line wrote in this step lies in the cell's row, or all in its column. Such a
// line would have reached the cell if its loop had gone one further.
static bool writes_in_line(const Slicing *slicing, const Held *places, Cell sides, int line,
                           Direction way) {
    Cell cell = slicing->difference->cell;
    for (int index = 0; index < sides.row * sides.col; index++) {
        bool is_in_line = way == NORTH || way == SOUTH ? index % sides.col == cell.col
                                                       : index / sides.col == cell.row;
        if (!is_in_line &&
            is_in_step(slicing->difference, slicing->recording, places[index].writer) &&
            line_of_change(slicing->recording, places[index].writer) == line) {
            return false;
        }
    }
    return true;
}

// Returns the likeliest write to one of them in this step.
int lead_from_neighbours(Slicing *slicing, const Followed *followed, Cell sides) {
    const FirstDifference *difference = slicing->difference;
    const Held *places = followed->places.bytes;
    int latest[2] = {NO_CHANGE, NO_CHANGE};
    for (Direction way = NORTH; way <= WEST; way++) {
        Cell cell = neighbour(difference->cell, way);
        int writer = inside_grid(cell, sides.row, sides.col)
                         ? places[cell.row * sides.col + cell.col].writer
                         : NO_CHANGE;
        if (is_in_step(difference, slicing->recording, writer)) {
            bool is_in_line = writes_in_line(slicing, places, sides,
                                             line_of_change(slicing->recording, writer), way);
            Lead lead = {moment_of_change(slicing->recording, writer),
                         is_in_line ? 2 * WHOLE : FROM_NEIGHBOUR};
            add_lead(slicing, lead.moment, lead.weight);
            latest[is_in_line] = larger(latest[is_in_line], writer);
        }
    }
    return latest[1] != NO_CHANGE ? latest[1] : latest[0];
}

// What ended the loop, or failed to, is among the last statements of the pass.
void lead_from_end(Slicing *slicing) {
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

// Weighs the lines that a wrong value came from, back through what they read and their conditions.
#ifndef SNAKEDICE_SLICE_H
#define SNAKEDICE_SLICE_H

#include "debugger/compare/followed.h"
#include "debugger/compare/spectrum.h"
#include "debugger/listing.h"

enum { MOST_FOLLOWED = 60 };

// In thousandths, what is left of a weight after each kind of link.
enum {
    THROUGH_RETURN = 950,
    THROUGH_VALUE = 850,
    THROUGH_GUARD = 850,
    FROM_NEIGHBOUR = 800,
    THROUGH_TABLE = 600
};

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

// A statement to go back from.
void add_lead(Slicing *slicing, int moment, int weight);

// Leads for a place that the step did not write, and for a loop that ends at the wrong step.
void lead_from_other_writes(Slicing *slicing);
int lead_from_neighbours(Slicing *slicing, const Followed *followed, Cell sides);
void lead_from_end(Slicing *slicing);

void follow_leads(Slicing *slicing);

int last_moment_above(const Slicing *slicing, int line);
bool is_literal(Lexeme lexeme);

#endif

// Decides, before a line's items are drawn, which of them get the values that guarantees ask for.
// Drawn in order and then refused, the one 9 of a board would always be near its top.
#ifndef SNAKEDICE_FREE_PLAN_H
#define SNAKEDICE_FREE_PLAN_H

#include "base/random.h"
#include "free/tally.h"

// Zero it before its first use.
typedef struct {
    const Format *format;
    int cols;
    uint8_t *chosen; // for each value of the line, a guarantee from 1, or 0
    Memory chosen_memory;
    Memory vacant_memory;
} Plan;

// The tally has begun the line. With `takes_most`, each count is as high as it may be.
void plan_line(Plan *plan, const GuaranteeTally *tally, const FormatLine *line,
               const FieldValues *values, bool takes_most, Random *random);

// The guarantee from whose values this one is to be drawn, or NULL.
const Guarantee *planned_at(const Plan *plan, const Place *place);

// Whether only planned places may have that value.
bool plan_reserves(const Plan *plan, const Field *field, int value, const FieldValues *values);

// One of the guarantee's values, as its field holds it.
int draw_listed(Random *random, const Guarantee *guarantee, const FieldValues *values);

#endif

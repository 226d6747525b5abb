// Random values for a format that a user wrote. Uniform ones find little, so each field gets a
// style of its own for each input.
#ifndef SNAKEDICE_FREE_DRAW_H
#define SNAKEDICE_FREE_DRAW_H

#include "base/sizing.h"
#include "format/format.h"

typedef enum {
    SPREAD_UNCHOSEN,
    SPREAD_EVEN,
    SPREAD_LOW,    // near the least of an alternative
    SPREAD_ENDS,   // often a bound
    SPREAD_SPARSE, // mostly one value, as on a board that is mostly empty
    SPREAD_FEW     // a few values, which makes ties
} Spread;

enum { DRAWING_FAVOURITES = 3 };

typedef struct {
    const Format *format;
    Sizing sizing;
    Random *random;
    int reach; // how far a tiny size may be above its least
    struct {
        Spread spread;
        int strength;
        int favourites[DRAWING_FAVOURITES];
    } of[FORMAT_MAX_FIELDS];
} Drawing;

bool is_allowed(const Field *field, int value, const FieldValues *values);

// A value that the field does not allow means that it allows none.
int draw_evenly(Random *random, const Field *field, const FieldValues *values);
int draw_value(Drawing *drawing, const Place *place, const FieldValues *values);

#endif

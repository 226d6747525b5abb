// What a format promises beyond its bounds, in the lines of docs/notation.md that hold no field.
#ifndef SNAKEDICE_GUARANTEES_H
#define SNAKEDICE_GUARANTEES_H

#include "format/notation.h"

typedef enum {
    GUARANTEE_COUNT, // terms: the least and the most, either of which may be absent
    GUARANTEE_BORDER,
    GUARANTEE_DIAGONAL,
    GUARANTEE_CELL,      // terms: its row and column
    GUARANTEE_DISTINCT,  // terms: a tuple that comes once in its pool
    GUARANTEE_DIFFERENT, // terms: values that differ within an item
    GUARANTEE_INCREASING,
    GUARANTEE_WHERE // terms: the two sides of each comparison, of which one must hold
} GuaranteeKind;

enum { GUARANTEES_MAX = 24, GUARANTEE_MAX_TERMS = 8 };
enum { ORDER_LESS = 1, ORDER_EQUAL = 2, ORDER_GREATER = 4 };

typedef struct {
    GuaranteeKind kind;
    int line_number;        // in the notation
    const FormatLine *line; // the last that it speaks of. It is checked on each item of that
    const Field *field;     // whose values it restricts, if it is about one field
    Field values;           // that the field has there; for DISTINCT, those that are exempt
    int term_count;
    Expression terms[GUARANTEE_MAX_TERMS];
    unsigned orders[GUARANTEE_MAX_TERMS / 2]; // that each comparison allows
    int pool;                                 // the first guarantee from its line of the notation
} Guarantee;

typedef struct Guarantees {
    int count;
    Guarantee list[GUARANTEES_MAX];
} Guarantees;

// The format then points to `guarantees`.
NotationFault notation_parse_guaranteed(Format *format, Guarantees *guarantees, Slice notation);

bool guarantee_mentions(const Guarantee *guarantee, const Field *field);
bool guarantee_terms_mention(const Guarantee *guarantee, const Field *field);
bool guarantee_values_mention(const Guarantee *guarantee, const Field *field);

// Whether `value`, of the guarantee's field, is among its `values`.
bool guarantee_lists(const Guarantee *guarantee, int value, const FieldValues *values);

// The place of a word among the field's words, or -1.
int place_of_word(const Field *field, const char *word);

#endif

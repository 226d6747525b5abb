// Guesses the shape of an input from samples: which lines repeat, and which numbers count them.
#ifndef SNAKEDICE_FREE_SHAPE_H
#define SNAKEDICE_FREE_SHAPE_H

#include "base/text.h"

enum { SHAPE_MAX_SAMPLES = 40, SHAPE_MAX_LINES = 12, SHAPE_MAX_WIDTH = 8, SHAPE_MAX_NUMBERS = 24 };

typedef enum {
    COUNT_NONE,
    COUNT_FIXED,
    COUNT_NUMBER,
    COUNT_LESS_ONE,
    COUNT_PLUS_ONE,
    COUNT_DOUBLE,
    COUNT_QUADRUPLE,
    COUNT_SQUARE,
    COUNT_POWER_OF_TWO,
    COUNT_KINDS
} CountKind;

typedef struct {
    CountKind kind;
    int of; // the count if it is fixed, or else the place of a value among those that come once
} Count;

typedef struct {
    Count lines;
    Count times;
    int width; // its fields
    bool is_packed;
} ShapeLine;

typedef struct {
    bool is_grouped; // the first line counts groups of all the others
    int line_count;
    ShapeLine lines[SHAPE_MAX_LINES];
} Shape;

static inline bool shape_line_repeats(const ShapeLine *line) {
    return line->lines.kind != COUNT_NONE || line->times.kind != COUNT_NONE;
}

static inline bool shape_line_is_grid(const ShapeLine *line) {
    return line->lines.kind != COUNT_NONE && line->times.kind != COUNT_NONE;
}

// Where the value that it depends on is `number`. It is negative if that can be no count.
int count_value(Count count, int number);

// The samples are tidy. Returns false if no shape fits them all.
bool find_shape(const Slice *samples, int count, Shape *shape);

#endif

// How a student's source indexes its grids, which tells rows from columns.
#ifndef SNAKEDICE_SUBSCRIPTS_H
#define SNAKEDICE_SUBSCRIPTS_H

#include "judge/lexer.h"

enum { SUBSCRIPTS_MAX_COUNT = 512 };

// For board[p.y + 1][nx] it is board, y and nx. A number is left empty.
typedef struct {
    Slice array;
    Slice row;
    Slice col;
} Subscript;

typedef struct {
    int count;
    Subscript at[SUBSCRIPTS_MAX_COUNT];
    int x_is_row;          // how many more times x is the first index than the second
    int x_is_listed_first; // the same, for "x, y" and "y, x"
} Subscripts;

typedef enum { AXES_NONE, AXES_ROW_COL, AXES_X_Y } Axes;

// The result points into the code.
void find_subscripts(Subscripts *subscripts, Slice code, Language language);

int count_subscripts(const Subscripts *subscripts, Slice row, Slice col);
bool is_indexed_by_two_names(const Subscripts *subscripts, Slice array);

// Whether two names differ as those of a position do, in this order: nr and nc, headX and headY.
Axes axes_of_names(Slice first, Slice second);

#endif

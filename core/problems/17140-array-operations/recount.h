// 17140 Two-Dimensional Array and Operations. An operation takes four steps: choosing rows or
// columns, counting, sorting and writing. A check of the target comes before and after it.
#ifndef SNAKEDICE_RECOUNT_H
#define SNAKEDICE_RECOUNT_H

#include "judge/judging.h"

enum { RECOUNT_FIRST_SIDE = 3, RECOUNT_MAX_SIDE = 100, RECOUNT_MAX_VALUE = 100 };
enum { RECOUNT_MAX_TIME = 100 };

struct Input {
    Cell target; // from 1, as it is written
    int wanted;
    int start[RECOUNT_FIRST_SIDE][RECOUNT_FIRST_SIDE];
};

// Everything beyond its sides is 0.
typedef struct {
    Cell sides;
    uint8_t at[RECOUNT_MAX_SIDE][RECOUNT_MAX_SIDE];
} Array;

typedef enum { RECOUNT_ROWS, RECOUNT_COLUMNS } RecountAxis;

typedef enum {
    RECOUNT_STARTED,
    RECOUNT_MISSED,
    RECOUNT_CHOSE,
    RECOUNT_COUNTED,
    RECOUNT_SORTED,
    RECOUNT_WROTE,
    RECOUNT_FOUND,
    RECOUNT_GAVE_UP
} RecountPhase;

struct State {
    RecountPhase phase;
    int time;
    RecountAxis axis;
    Cell largest; // the greatest sides so far, those of `next` included
    Array array;
    Array next; // worked out as soon as the axis is chosen
};

typedef struct {
    uint8_t value;
    uint8_t count;
} Tally;

// The cell at a place along a line. For the sides of an array, the same swap gives the number of
// lines as `row` and their length as `col`.
static inline Cell recount_cell(RecountAxis axis, int line, int place) {
    return axis == RECOUNT_ROWS ? (Cell){line, place} : (Cell){place, line};
}

static inline Cell recount_shape(const Array *array, RecountAxis axis) {
    return recount_cell(axis, array->sides.row, array->sides.col);
}

static inline int recount_at(const Array *array, Cell cell) {
    return array->at[cell.row][cell.col];
}

static inline Cell recount_target(const Input *input) {
    return (Cell){input->target.row - 1, input->target.col - 1};
}

static inline RecountAxis recount_axis_of(const Array *array) {
    return array->sides.row >= array->sides.col ? RECOUNT_ROWS : RECOUNT_COLUMNS;
}

// Lists the values from `least` up that a line holds, smallest first, and returns how many.
int recount_count(const uint8_t *line, int length, int least, Tally *tallies);

// By count. Equal counts keep their order.
void recount_sort(Tally *tallies, int count);

// Gives a line's tallies in the order in which they are written, and returns how many.
typedef int LineRule(const uint8_t *line, int length, Tally *tallies);
int recount_line(const uint8_t *line, int length, Tally *tallies);

// A step, in which an operation that is due goes along `axis` and by `rule`.
bool recount_step_with(const Input *input, State *state, RecountAxis axis, LineRule *rule);

// Gives the array values that often repeat.
void recount_fill(Input *input, Random *random);

// Picks a target and a value that it holds at `time`. Returns whether it never held that before,
// which fails only if no cell is new then.
bool recount_aim(Input *input, int time, Random *random);

DECLARE_PROBLEM(recount);

#endif

// An input that is being made smaller: the reader's record of it, with values changed or dropped.
#ifndef SNAKEDICE_DRAFT_H
#define SNAKEDICE_DRAFT_H

#include "base/judging.h"

typedef struct {
    const Judging *judging;
    const Record *record;
    int values[RECORD_MAX_VALUES]; // a letter is its place among its choices
    bool dropped[RECORD_MAX_VALUES];
} Draft;

// Some neighbouring items.
typedef struct {
    int from;
    int length;
} Chunk;

// An input is smaller if it has fewer values, and then if they add up to less.
typedef struct {
    int count;
    int64_t sum;
} Weight;

void draft_reset(Draft *draft, const Judging *judging, const Record *record);
void draft_write(const Draft *draft, Text *out);
Weight draft_weight(const Draft *draft);

static inline bool is_lighter(Weight first, Weight second) {
    return first.count < second.count || (first.count == second.count && first.sum < second.sum);
}

bool draft_is_field(const Draft *draft, int place, const char *field);

// Whether the value says how many lines or columns follow, so that it cannot change alone.
bool draft_is_count(const Draft *draft, int place);

// How much it can lose. A negative value is a mark of some kind, and no smaller than 0.
int draft_room(const Draft *draft, int place);

// Subtracts from a value that is no count, as far as it has room.
void draft_lower(Draft *draft, int place, int amount);

int draft_axis_length(const Draft *draft, const Axis *axis);

// Takes a chunk out along an axis. With `closes_gap`, a running total at the front of the later
// lines also loses what the chunk added to it.
void draft_cut(Draft *draft, const Axis *axis, Chunk chunk, bool closes_gap);

#endif

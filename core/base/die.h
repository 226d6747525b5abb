// A physical die: the number on each face, by where that face points.
#ifndef SNAKEDICE_DIE_H
#define SNAKEDICE_DIE_H

#include "base/grid.h"
#include "base/json.h"

typedef struct {
    int top;
    int bottom;
    int side[DIRECTION_COUNT];
} Die;

// As the statements number a die: 1 on top, 2 to the north and 3 to the east.
extern const Die DIE_AS_NUMBERED;

// Tips the die over its bottom edge into the next cell.
void die_roll(Die *die, Direction direction);
void die_to_json(const Die *die, Json *json, const char *key);

#endif

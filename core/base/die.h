// A physical die: the number on each face, by where that face points.
#ifndef SNAKEDICE_DIE_H
#define SNAKEDICE_DIE_H

#include "base/view.h"

typedef struct {
    int top;
    int bottom;
    int side[DIRECTION_COUNT];
} Die;

// As the statements number a die: 1 on top, 2 to the north and 3 to the east.
#define DIE_AS_NUMBERED ((Die){.top = 1, .bottom = 6, .side = {2, 3, 5, 4}})

// Tips the die over its bottom edge into the next cell.
static inline void die_roll(Die *die, Direction direction) {
    int *front = &die->side[direction];
    int *rear = &die->side[reversed(direction)];
    int old_top = die->top;
    die->top = *rear;
    *rear = die->bottom;
    die->bottom = *front;
    *front = old_top;
}

static inline void show_die(View *view, const char *name, const Die *die) {
    SHOW_RECORD(view, name, AS_NUMBER("top", die->top), AS_NUMBER("bottom", die->bottom),
                AS_NUMBER("north", die->side[NORTH]), AS_NUMBER("east", die->side[EAST]),
                AS_NUMBER("south", die->side[SOUTH]), AS_NUMBER("west", die->side[WEST]));
}

#endif

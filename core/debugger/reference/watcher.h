// Walks a recording, and keeps a hash of each array that is in scope. The hash is linear, so that
// two programs' grids can be told equal though one counts from 0 and the other from 1, or is
// larger.
#ifndef SNAKEDICE_WATCHER_H
#define SNAKEDICE_WATCHER_H

#include "base/grid.h"
#include "debugger/variables.h"

enum { WATCHED_SIDE = 200, WATCHED_MAX_ARRAYS = 24, WATCHED_MAX_NAMES = 64 };

// Those of one program, over all of its runs.
typedef struct {
    int count;
    char at[WATCHED_MAX_NAMES][VISIBLE_MAX_NAME];
} ArrayNames;

typedef struct {
    int name;
    int shown_name; // the first that the object has, under which the viewer draws it
    int object;
    bool is_grid;
    uint64_t hash; // 0 if every cell is 0 or empty
} Watched;

// Zero it before its first use.
typedef struct {
    Recording *recording;
    ArrayNames *names;
    int count;
    Watched at[WATCHED_MAX_ARRAYS];
    int64_t work;
    int epoch; // counts the changes to objects that stand in cells
    Memory cache;
} Watcher;

void watcher_open(Watcher *watcher, Recording *recording, ArrayNames *names, int moment);

// Returns false at the end.
bool watcher_advance(Watcher *watcher);

// The hash that a grid has once it is moved down and right by `shift`, which is not negative.
uint64_t hash_moved(uint64_t hash, Cell shift);

// What the hash takes the cell for. One that does not exist is 0.
uint64_t cell_number(Watcher *watcher, const Watched *array, Cell cell);

#endif

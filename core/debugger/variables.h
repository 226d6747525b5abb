// The variables to show at a recording's present moment.
#ifndef SNAKEDICE_VARIABLES_H
#define SNAKEDICE_VARIABLES_H

#include "debugger/recording.h"

enum { VISIBLE_MAX_COUNT = 128, VISIBLE_MAX_NAME = 64, NO_ALIAS = -1 };

// A record is followed by its fields, each under its path: self.board. So is a small map of arrays.
typedef struct {
    char name[VISIBLE_MAX_NAME];
    int writer;
    Value value;
    bool is_local;
    int alias; // an earlier one that holds the same object
} Visible;

typedef struct {
    int count;
    Visible at[VISIBLE_MAX_COUNT];
} Visibles;

// The globals, the callers' objects, and then the running function's variables. Of two with one
// name, it keeps the inner.
void list_visible(const Recording *recording, Visibles *visibles);

bool is_listed_by_fields(const Visibles *visibles, int index);

// What follows the last dot of its name.
Slice last_name(const Visible *visible);

#endif

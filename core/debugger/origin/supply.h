// One step of an origin: what a statement made a value from.
#ifndef SNAKEDICE_SUPPLY_H
#define SNAKEDICE_SUPPLY_H

#include "debugger/origin/origin.h"
#include "debugger/walk.h"

typedef enum {
    SUPPLY_NONE, // this expression cannot have given the value
    SUPPLY_COPY,
    SUPPLY_END
} SupplyKind;

typedef struct {
    SupplyKind kind;
    OriginEnd end;
    int writer; // of the place that was copied
    int index;
    int return_moment; // of the statement that returned it, or 0
} Supply;

static inline Supply supply_end(OriginEnd end) {
    return (Supply){SUPPLY_END, .end = end};
}

// Where either may have given the value, it is unknown unless they agree.
Supply either_supply(Supply first, Supply second);

enum { TRAIL_MAX_PARTS = 8, TRAIL_MAX_SIBLINGS = 4 };

// The value that is looked for, and the way to it within an expression's value.
typedef struct {
    Recording *recording;
    Value value;
    int parts[TRAIL_MAX_PARTS]; // ordinals, the outermost last
    int count;
    int calls; // returns that have been followed

    // What `r, c = ...` gave its variables, which tells one element from another.
    Value siblings[TRAIL_MAX_SIBLINGS];
    int sibling_count;
} Trail;

// The recording is at the scope's moment, before and after.
Supply supply_of(Scope *scope, const Node *node, Trail trail);
Supply supply_among_elements(Scope *scope, const Node *container, Trail trail);

// What the expression makes a whole copy of, or NULL.
const Node *copied_operand(const Node *node);

bool reads_input(const Node *node);

// Whether a call can be the one that made the frame.
bool calls_frame(const Recording *recording, const Node *call, int frame);

// What the statement that made the change wrote it from. `place` gets its name there.
Supply supply_of_change(Recording *recording, const Listing *listing, int change, int index,
                        Text *place);

#endif

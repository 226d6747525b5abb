// Goes through a line's tree, leaving out what a guard that is known to fail would skip.
#ifndef SNAKEDICE_WALK_H
#define SNAKEDICE_WALK_H

#include "debugger/evaluate.h"

typedef struct {
    bool is_certain; // no guard of unknown outcome comes before it
    bool is_target;
    bool is_read; // neither, if only its address is taken
} NodeUse;

// It is called for each node, but not for the earlier parts of a path: for a[i].x and i, not for a.
// The scope then knows which names are stale.
typedef void NodeVisitor(Scope *scope, const Node *node, NodeUse use, void *context);

void walk_line(Scope *scope, NodeVisitor *visit, void *context);

#endif

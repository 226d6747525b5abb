#include "walker.h"

static const Binding BINDINGS[] = {
    {BIND_BOARD("cell", coins)},
    {BIND("move_count", move_count)},
    {BIND_ARRAY("move", moves)},
    {0},
};

DEFINE_PROBLEM(walker, .bindings = BINDINGS);

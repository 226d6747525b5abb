// Follows a value back through the statements that copied it. A copy is claimed only where the
// code says so and the recorded values agree.
#ifndef SNAKEDICE_ORIGIN_H
#define SNAKEDICE_ORIGIN_H

#include "debugger/access.h"

typedef enum {
    ORIGIN_COMPUTED,
    ORIGIN_CONSTANT,
    ORIGIN_INPUT,
    ORIGIN_UNKNOWN,
    ORIGIN_FAR // there are more steps than fit
} OriginEnd;

enum { ORIGIN_MAX_STEPS = 40 };

typedef struct {
    int change;
    int moment;
    bool is_return;              // the step before got its value from this statement
    char place[ACCESS_MAX_TEXT]; // as the statement names it, or empty
} OriginStep;

typedef struct {
    OriginEnd end;
    int count;
    OriginStep steps[ORIGIN_MAX_STEPS];
} Origin;

// `change` has written a place. If it made an array, `index` tells which element. It seeks.
void find_origin(Recording *recording, const Listing *listing, int change, int index,
                 Origin *origin);

#endif

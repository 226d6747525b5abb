// Goes through a recording once, and tells of each value that a variable comes to hold.
#ifndef SNAKEDICE_SIGHTINGS_H
#define SNAKEDICE_SIGHTINGS_H

#include "debugger/recording.h"

typedef enum {
    SIGHTING_ASSIGNED, // to a variable or a field
    SIGHTING_ELEMENT,  // put in a container
    SIGHTING_ALTERED,  // an object, or one within it
    SIGHTING_CALL      // the value is the frame, with its parameters
} SightingKind;

enum { SIGHTING_MAX_HOLDERS = 512 };

// A holder is a variable in every call of its function, or all that lies some levels within it.
typedef struct {
    SightingKind kind;
    int holder; // from 0
    int name;   // a text: the variable's, or the function's
    Value value;
    int moment; // the present one, just after the statement
} Sighting;

// Returns false to stop.
typedef bool SightingVisitor(const Sighting *sighting, void *context);

// Returns whether every sighting was told. It seeks.
bool visit_sightings(Recording *recording, SightingVisitor *visit, void *context);

#endif

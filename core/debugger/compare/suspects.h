// The lines that are likeliest to hold the fault behind a first difference.
#ifndef SNAKEDICE_SUSPECTS_H
#define SNAKEDICE_SUSPECTS_H

#include "debugger/compare/difference.h"
#include "debugger/listing.h"

enum { MOST_SUSPECTS = 3 };

typedef struct {
    int line;
    int moment; // the run of it that matters
} Suspect;

typedef struct {
    int writer;    // the line that last wrote the value in this step, or 0
    int neighbour; // if none did, one that wrote a cell beside it, or 0
    int opening;   // the moment of that write, or else of the first suspect
    int count;
    Suspect list[MOST_SUSPECTS];
} Suspects;

Suspects find_suspects(Followed *followed, const Pairs *pairs, const Examples *examples,
                       const Listing *listing);

#endif

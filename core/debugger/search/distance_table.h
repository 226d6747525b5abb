// A student's variable, read as a distance for each square.
#ifndef SNAKEDICE_DISTANCE_TABLE_H
#define SNAKEDICE_DISTANCE_TABLE_H

#include "debugger/search/distances.h"

typedef struct {
    int name;                      // a text
    int index_shift;               // from a square to the student's number for it
    int value_shift;               // the start's distance: 0 or 1
    int moves[WINNER_MAX_SQUARES]; // NOT_REACHED where it holds no distance
    int moments[WINNER_MAX_SQUARES];

    // offer_table works these out.
    int farthest;
    int agreeing;
    int wrong; // the first such square, or NOT_REACHED
} DistanceTable;

// It replaces `best` if it pairs with the right distances, and agrees with more of them.
void offer_table(const Winner *winner, DistanceTable table, DistanceTable *best);

// Arrays and maps as they are at the end, and pairs of a square and a count that are queued or
// passed to a function. Each returns false if there are too many to look at.
bool offer_arrays(Recording *recording, const Winner *winner, DistanceTable *best);
bool offer_pairs(Recording *recording, const Winner *winner, DistanceTable *best);

#endif

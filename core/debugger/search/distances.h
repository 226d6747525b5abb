// The first wrong distance that a student's program keeps.
#ifndef SNAKEDICE_DISTANCES_H
#define SNAKEDICE_DISTANCES_H

#include "debugger/recording.h"
#include "judge/winner.h"

// The index and the values are in the student's own counting.
typedef struct {
    int variable;     // a text
    bool is_in_array; // or else it was paired with its square, in a queue or a call
    int square;
    int index;
    bool is_set;
    int held;
    int right;
    int moment; // that wrote it; if nothing did, the first that wrote a greater distance
} WrongDistance;

// For a program that has finished. It seeks.
bool find_wrong_distance(Recording *recording, const Winner *winner, WrongDistance *found);

#endif

// The first wrong distance in a student's array of them.
#ifndef SNAKEDICE_DISTANCES_H
#define SNAKEDICE_DISTANCES_H

#include "debugger/recording.h"
#include "judge/winner.h"

// The index and the values are in the student's own counting.
typedef struct {
    char variable[64];
    int square;
    int index;
    bool is_set;
    int held;
    int right;
    int moment; // that wrote it; if nothing did, the first that wrote a greater distance
} WrongDistance;

// For a program that has finished, by what its arrays hold at the end. It seeks.
bool find_wrong_distance(Recording *recording, const Winner *winner, WrongDistance *found);

#endif

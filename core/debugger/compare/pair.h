// The guess that a variable, read in one way at one heartbeat, plays the part of a layer; and how
// well the examples bear it out.
#ifndef SNAKEDICE_PAIR_H
#define SNAKEDICE_PAIR_H

#include "debugger/compare/heartbeat.h"
#include "debugger/compare/projection.h"

enum { NO_MISS = INT16_MAX };

// Each run is followed only to its first difference, since nothing after that need agree.
typedef struct {
    int hits;          // steps that changed the layer, and after which the variable equalled it
    int runs_hit;      // that had such a step
    int cells_changed; // in those steps and in the first differences
    int cells_agreed;  // of those
    int cells_strayed; // that differed though the step had left them alone
    int starts;        // that were compared
    int starts_agreed;
    int starts_telling;          // that agreed, in a grid whose cells were not all alike
    int starts_mended;           // that differed, though the first step then agreed
    int misses;                  // runs with a difference
    int passing_misses;          // whose answer was right all the same
    int recoveries;              // differences that were gone a step later
    int16_t miss[MOST_EXAMPLES]; // the count of the step with each run's first difference
} Evidence;

typedef struct {
    int layer;
    Heartbeat beat;
    Projection projection;
    int offset;    // what the student's rows and columns count from
    bool is_index; // the variable holds a row and a column as one index into a flat list
    int codes[COMPARED_MAX_CODES]; // the student's value for each, or UNREAD
    Evidence evidence;
    int score;
    bool is_chosen; // by the student
} Pair;

// What the variable should read, or ANY_VALUE.
int expected_number(const Pair *pair, const ComparedLayer *layer, int right_value);

// Of a variable that is an index, its row or its column.
int actual_number(const Pair *pair, const ComparedLayer *layer, int number);

int count_differences(const Pair *pair, const ComparedLayer *layer, const int *right,
                      const int *numbers);

// What one projection read at the visits of one probe.
typedef struct {
    const int *numbers; // at the first visit
    int stride;         // from one visit to the next
    int count;
    bool ends_in_exit; // the last is of a pass that was broken off
} Series;

// Learns the pair's codes, and sets its evidence and its score. There is a series for each example.
void pair_weigh(Pair *pair, const Examples *examples, const Series *series);

#endif

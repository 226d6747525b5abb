// The order in which a program meets the cases: the cheap ones first, so that a slow program has
// been tried on many before the large ones take its time.
#ifndef SNAKEDICE_SCHEDULE_H
#define SNAKEDICE_SCHEDULE_H

#include "judge/cases.h"

// Each sweep draws the cases from the start, and takes those that are cheap enough.
typedef enum { SWEEP_TINY, SWEEP_MID, SWEEP_ALL } ScheduleSweep;

enum { SCHEDULE_CHEAP_DRAWS = 1024 };

// A copy of it goes on from the same place.
typedef struct {
    Cases cases;
    ScheduleSweep sweep;
    size_t tiny_bytes; // of the longest input in the first round's tiny ones
    int made;
    uint8_t taken[SCHEDULE_CHEAP_DRAWS / 8]; // a bit for each draw that need not be made again
} Schedule;

Schedule schedule_start(const Judging *judging, uint32_t seed, Reading *reading);

// `used` is how much of the search is over, in thousandths. The case joins `seen`. Returns false
// if no new one turns up, as with a format that has only a few inputs.
bool schedule_next(Schedule *schedule, int used, Seen *seen, Case *made, Reading *reading);

// A pass must cover the examples, the known mistakes' inputs, the boundary inputs and a round of
// tiny ones, however slow the program or the machine.
bool schedule_has_required_left(const Schedule *schedule);

// How many cases of each kind have passed.
typedef struct {
    int given;
    int examples;
    int mistakes;
    int boundaries;
    int random;
    int largest; // among the random ones
} Coverage;

void coverage_add(Coverage *coverage, const Case *passed);

#endif

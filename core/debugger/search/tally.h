// What each holder has held, in each of the ways in which it may be read.
#ifndef SNAKEDICE_TALLY_H
#define SNAKEDICE_TALLY_H

#include "debugger/search/candidate.h"
#include "debugger/search/sightings.h"

enum { TALLY_MAX_CODINGS = 64, TALLY_MAX_COUNT = 1024, TALLY_HASH_BITS = 1024 };

typedef struct {
    int holder;
    int name;
    bool is_refuted; // it has held what no candidate can be
    bool is_weak;    // it is too early to take it for a holder of candidates
    int needed;      // how many different candidates show that it is one
    int different;   // at least so many have been held, the winner's stages among them
    uint8_t hashes[TALLY_HASH_BITS / 8];
    int moments[WINNER_MAX_STAGES]; // at which it held each stage, or NOT_REACHED
} Tally;

typedef struct {
    const Recording *recording;
    const Winner *winner;
    const State *state;
    int work_left;
    bool is_doubtful; // the winner may have been held in a way that is not tallied
    bool was_seen[SIGHTING_MAX_HOLDERS];
    int16_t places[SIGHTING_MAX_HOLDERS][TALLY_MAX_CODINGS]; // 1 + a tally
    int count;
    Tally at[TALLY_MAX_COUNT];
} Tallies;

// NULL if there is none yet and `makes` is false, or if there is no room.
Tally *tally_of(Tallies *tallies, const Sighting *sighting, int coding, bool makes);

// Counts a candidate, which is given as numbers.
void tally_candidate(Tally *tally, const int *numbers, int count);
void tally_grid(Tally *tally, const Winner *winner, const WinnerGrid *grid);
void tally_stage(Tally *tally, int stage, int moment);

// Nested from 0 or from 1, each also with its axes swapped, or flat.
enum { GRID_LAYOUT_COUNT = 5 };
bool read_grid(Tallies *tallies, Value value, int layout, WinnerGrid *grid);

// The integers in a small tuple, record or frame. It returns how many there are.
int flatten_numbers(const Recording *recording, Value value, int *numbers, int most);

void tally_cells(Tallies *tallies, const Sighting *sighting);
void tally_boards(Tallies *tallies, const Sighting *sighting);
void tally_positions(Tallies *tallies, const Sighting *sighting);

#endif

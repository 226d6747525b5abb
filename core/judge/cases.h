// The inputs that a program is tried on, in a fixed order.
#ifndef SNAKEDICE_CASES_H
#define SNAKEDICE_CASES_H

#include "base/judging.h"
#include "engine/reading.h"

enum { CASE_MAX_INPUT_BYTES = 16 * 1024, CASE_MAX_ANSWER_BYTES = 4 * 1024 };

// A strictly valid input in canonical text, and its answer.
typedef struct {
    const char *origin; // "example", "mistake", "boundary", "tiny", "aimed", "mid", "max"...
    char input[CASE_MAX_INPUT_BYTES];
    char expected[CASE_MAX_ANSWER_BYTES];
} Case;

// Reads and solves `made->input`, and leaves it in `reading`. Returns false unless it is valid.
bool case_solve(Case *made, const Problem *problem, Reading *reading);

// Writes a text that has a slash for each line break.
void add_slashed(Text *out, const char *slashed);

// Remembers inputs by fingerprint. It forgets some as it fills, which only costs a repeat.
typedef struct {
    uint64_t slots[16384];
} Seen;

bool seen_has(const Seen *seen, const char *input);
void seen_add(Seen *seen, const char *input);

// The examples, the known mistakes' inputs, the boundary inputs, and then without end rounds of
// steered random ones, each from tiny to largest.
typedef struct {
    const Judging *judging;
    uint32_t seed;
    int drawn;
} Cases;

// How many are drawn before the random ones.
int cases_fixed_count(const Judging *judging);

// Draws the next valid one, and leaves it in `reading`. The same input may come again.
void cases_next(Cases *cases, Case *made, Reading *reading);

// The next that is not in `seen`, which it joins.
void cases_next_unseen(Cases *cases, Seen *seen, Case *made, Reading *reading);

#endif

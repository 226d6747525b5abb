// The inputs that a program is tried on. A seed gives the same ones for ever.
#ifndef SNAKEDICE_CASES_H
#define SNAKEDICE_CASES_H

#include "engine/reading.h"
#include "judge/judging.h"

// The program that a case goes to next. Only a free problem has the last two.
typedef enum {
    PROGRAM_STUDENT,
    PROGRAM_REFERENCE, // for its answer
    PROGRAM_GENERATOR, // for its input, in place of which it holds a seed
    PROGRAM_COUNT
} ProgramRole;

// A strictly valid input in canonical text, and its answer. Zero it before its first use.
typedef struct {
    ProgramRole next;
    const char *origin; // "example", "mistake", "boundary", "tiny", "aimed", "mid", "max"...
    int generator;      // which of the targeted ones, if it is "aimed"
    Text input;
    Text expected;
} Case;

// Empties it, and gives back the memory of a long input.
void case_clear(Case *made);
void case_copy(Case *made, const Case *from);

// By the number of values in their inputs, and then by their lengths.
bool case_is_smaller(const Case *first, const Case *second);

// Reads and solves `made->input`, and leaves it in `reading`. Returns false unless it is valid.
// A free problem's case is only read, and its seed not even that.
bool case_solve(Case *made, const Problem *problem, Reading *reading);

// Writes a text that has a slash for each line break.
void add_slashed(Text *out, const char *slashed);

// Remembers inputs by fingerprint. It forgets some as it fills, which only costs a repeat.
typedef struct {
    uint64_t slots[16384];

    // It then forgets nothing until it is nearly full, which a format with few inputs needs. The
    // released seeds of the built-in problems depend on what is forgotten without it.
    bool is_thorough;
} Seen;

bool seen_has(const Seen *seen, const char *input);
void seen_add(Seen *seen, const char *input);
void seen_remove(Seen *seen, const char *input);

// The examples, the known mistakes' inputs, the boundary inputs, and then without end rounds of
// steered random ones, each from tiny to largest.
typedef struct {
    const Judging *judging;
    uint32_t seed;
    int drawn;
    bool avoids_huge;  // where the largest input is over 32 KB, leaves out it and the boundaries
    const Case *model; // if it is "aimed", all of the aimed ones come from its generator
} Cases;

enum { CASES_IN_ROUND = 50 };

// How many are drawn before the random ones.
int cases_fixed_count(const Judging *judging);
int cases_boundary_count(const Judging *judging);

// How many are drawn up to the end of the first round's tiny ones.
int cases_required_count(const Judging *judging);

// What the next one is meant to be, without drawing it. One that may be tiny counts as that.
Sizing cases_next_sizing(const Cases *cases);

// Draws the next input, which is not solved and may not be valid.
void cases_draw(Cases *cases, Case *made, Reading *reading);

// Draws the next valid one, and leaves it in `reading`. The same input may come again.
void cases_next(Cases *cases, Case *made, Reading *reading);

// The next of at most `bytes`. Returns false once `most_draws` have been drawn.
bool cases_next_short(Cases *cases, size_t bytes, int most_draws, Case *made, Reading *reading);

// The next that is not in `seen`, which it joins.
void cases_next_unseen(Cases *cases, Seen *seen, Case *made, Reading *reading);

#endif

// A tutor's table of many programs, grouped by mistake.
#ifndef SNAKEDICE_ROSTER_H
#define SNAKEDICE_ROSTER_H

#include "hosts/cli/judge/driver.h"

enum { ROSTER_SHORT_INPUT_BYTES = 56 };

typedef struct {
    const char *name;
    bool was_judged;
    Verdict verdict;
    int cases;
    unsigned mistakes; // a bit for each place in the catalogue
    char input[ROSTER_SHORT_INPUT_BYTES + sizeof "…"];
    char remarks[3 * PHRASES_MAX_SENTENCE_BYTES]; // as lines to print
    char *link;                                   // to the input; NULL if nothing failed
} RosterEntry;

RosterEntry roster_entry(const Call *call, Hearing *hearing, const char *link_base);
void print_roster(const Call *call, const RosterEntry *entries, int count);

#endif

// What a link's sender says of a program on the link's input. It holds no right answer: the reader
// works that out. The parameters are in docs/formats.md.
#ifndef SNAKEDICE_CLAIM_H
#define SNAKEDICE_CLAIM_H

#include "engine/link.h"
#include "judge/language.h"
#include "judge/verdict.h"

enum { CLAIM_MAX_PRINTED_CHARACTERS = 40, CLAIM_PRINTED_BYTES = 4 * 48 };

// Each number is -1 if it is not given.
typedef struct {
    bool has_verdict;
    Verdict verdict;
    int difference;                    // of a wrong answer: the first value that differs, from 0
    char printed[CLAIM_PRINTED_BYTES]; // that value, printable; empty if the output had ended
    Language language;
    int moment; // of the recording
    int line;
    int step; // of the first difference
} Claim;

Claim claim_empty(void);
void claim_set_verdict(Claim *claim, Verdict verdict, Slice expected, Slice output);

// Makes what `link_write` wrote open the judge's view with the claim. If that does not fit, it
// clears `link` and returns false.
bool claim_add_to_link(const Claim *claim, Text *link);

// A parameter that makes no sense counts as not given.
Claim claim_read(const Link *link);

// The value of the right answer that stands where the claimed one does. It is empty past the end.
Slice claim_expected(const Claim *claim, Slice answer);

#endif

#include "debugger/compare/comparing.h"

#include <string.h>

void comparing_learn(Comparing *comparing) {
    memset(comparing->choices, 0, sizeof comparing->choices);
    pairing_learn(&comparing->pairing, &comparing->examples);
}

void comparing_conclude(Comparing *comparing, const Listing *listing) {
    trust_pairs(&comparing->pairs, &comparing->pairing, &comparing->examples, comparing->choices);
    follow_pairs(&comparing->followed, &comparing->pairs, &comparing->examples);
    comparing->suspects =
        has_difference(&comparing->followed.first)
            ? find_suspects(&comparing->followed, &comparing->pairs, &comparing->examples, listing)
            : (Suspects){0};
}

// 23291 Arranging Fish Bowls. The bowls are seen from the side, and the last row is on the floor.
#ifndef SNAKEDICE_BOWLS_H
#define SNAKEDICE_BOWLS_H

#include "base/sharing.h"
#include "judge/judging.h"

enum {
    BOWLS_MAX_COUNT = 100,
    BOWLS_MAX_LIMIT = 10,
    BOWLS_MAX_FISH = 10000,
    BOWLS_DIVISOR = 5,
    BOWLS_ROWS = 10, // the highest pile
    BOWLS_FOLDS = 2
};

struct Input {
    int count;
    int limit;
    int fish[BOWLS_MAX_COUNT];
};

typedef enum {
    BOWLS_START,
    BOWLS_FEED,
    BOWLS_ROLL,
    BOWLS_STOP,
    BOWLS_SHARE,
    BOWLS_LINE_UP,
    BOWLS_FOLD,
    BOWLS_TEST
} BowlsPhase;

// The arrays are in the order in which the bowls last stood in a row.
struct State {
    BowlsPhase phase;
    int round;
    int folds;               // in this round
    int left, width, height; // of the pile, without the single bowls to its right
    int quarters;            // by which the last lift turned, clockwise
    int fish[BOWLS_MAX_COUNT];
    int fish_before[BOWLS_MAX_COUNT]; // the last feeding or sharing
    Cell cells[BOWLS_MAX_COUNT];
    Cell cells_before[BOWLS_MAX_COUNT]; // the last lift or lining up
    int contact_count;
    Contact contacts[2 * BOWLS_MAX_COUNT];
};

// The least and the most fish in a bowl.
Range bowls_extremes(const int *fish, int count);

static inline bool bowls_are_even(const Input *input, const int *fish) {
    Range extremes = bowls_extremes(fish, input->count);
    return extremes.max - extremes.min <= input->limit;
}

static inline int bowls_singles(const Input *input, const State *state) {
    return input->count - state->left - state->width;
}

// The parts of a round that a mistake may replace.
typedef struct {
    void (*feed)(const Input *input, State *state);
    bool (*can_roll)(const Input *input, const State *state);
    int roll_quarters;
} BowlsRules;

extern const BowlsRules bowls_rules;
bool bowls_step_by(const BowlsRules *rules, const Input *input, State *state);

// Fills a row whose length is set. About `tied_percent` of its bowls get the least of `amounts`.
void bowls_fill(Input *input, Range amounts, int tied_percent, Random *random);

DECLARE_PROBLEM(bowls);

#endif

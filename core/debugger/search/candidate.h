// What a student's program did with the winning candidate of a search.
#ifndef SNAKEDICE_CANDIDATE_H
#define SNAKEDICE_CANDIDATE_H

#include "debugger/recording.h"
#include "judge/winner.h"

typedef enum {
    CANDIDATE_UNSURE,
    CANDIDATE_TRIED, // every stage was held; of positions the last need not be, as it ends a search
    CANDIDATE_NEVER  // `variable` held other candidates, and no variable held stage `reached`
} CandidateOutcome;

typedef struct {
    CandidateOutcome outcome;
    int variable;                   // a text
    bool is_returned;               // then `variable` is a function that returns scores
    int reached;                    // how many stages were held, from the first
    int moments[WINNER_MAX_STAGES]; // at which each was, or NOT_REACHED
} CandidateFinding;

// Unsure, with no stage held.
void clear_finding(CandidateFinding *finding);

// `has_finished` tells that the program came to its end by itself. It seeks.
void find_candidate(Recording *recording, const Winner *winner, const State *state,
                    bool has_finished, CandidateFinding *finding);

#endif

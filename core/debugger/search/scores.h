// What a search's scores tell, in whatever form the program keeps its candidates.
#ifndef SNAKEDICE_SCORES_H
#define SNAKEDICE_SCORES_H

#include "debugger/search/best_so_far.h"
#include "debugger/search/candidate.h"

typedef struct {
    int right;
    int printed;
    bool is_printed; // the program came to its end, and printed this other number
} Scores;

// Whether it can be a candidate's score.
bool is_score(const Winner *winner, int number);

// CANDIDATE_NEVER is only for a printed score that is worse than the right one.
void find_score(const Recording *recording, const Winner *winner, Scores scores,
                CandidateFinding *finding);

// Whether the printed score is better than any candidate's, and a variable is seen to get there.
bool find_excess(const Recording *recording, const Winner *winner, Scores scores, BestSoFar *best);

#endif

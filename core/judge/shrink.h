// Proposes ever smaller inputs, and is told which of them still fail.
#ifndef SNAKEDICE_SHRINK_H
#define SNAKEDICE_SHRINK_H

#include "judge/cases.h"
#include "judge/draft.h"

// Where the search stands. A proposal carries the position that follows it, so that the search
// goes on from there whichever later proposals were made in the meantime.
typedef struct {
    int move;
    int index;
    int idle_moves; // how many in a row have gained nothing
} SearchPosition;

typedef struct {
    const Judging *judging;
    bool substitutes; // whether the judge's own small inputs may replace the one being shrunk
    Record best;
    InputSize size;
    SearchPosition position;
    Seen refuted;
    Draft draft;
    int64_t work; // values gone through since the last proposal or move
} Shrinker;

// `failing` must be valid.
void shrink_start(Shrinker *shrinker, const Judging *judging, const char *failing, bool substitutes,
                  Reading *reading);

// Returns false if there is nothing left to try.
bool shrink_propose(Shrinker *shrinker, Case *made, Reading *reading);

void shrink_accept(Shrinker *shrinker, const char *failing, SearchPosition position,
                   Reading *reading);
void shrink_refute(Shrinker *shrinker, const char *input);

#endif

#include "engine/judge/shrink.h"

#include "engine/judge/moves.h"

#include <string.h>

enum { MOVE_BORROW = MOVE_COUNT, CYCLE = MOVE_COUNT + 1, BORROWED_DRAWS = 1500 };

void shrink_accept(Shrinker *shrinker, const char *failing, Bookmark bookmark, Reading *reading) {
    read_canonical(reading, shrinker->judging->problem, slice_of(failing));
    const Record *record = &reading->record;
    Record *best = &shrinker->best;
    best->value_count = record->value_count;
    best->line_count = record->line_count;
    memcpy(best->values, record->values, (size_t)record->value_count * sizeof *record->values);
    memcpy(best->lines, record->lines, (size_t)record->line_count * sizeof *record->lines);
    draft_reset(&shrinker->draft, shrinker->judging, best);
    shrinker->weight = draft_weight(&shrinker->draft);
    // What worked once often works again in the same place.
    shrinker->bookmark = (Bookmark){bookmark.move, larger(bookmark.index - 1, 0), 0};
}

void shrink_start(Shrinker *shrinker, const Judging *judging, const char *failing, bool borrows,
                  Reading *reading) {
    shrinker->judging = judging;
    shrinker->borrows = borrows;
    memset(&shrinker->refuted, 0, sizeof shrinker->refuted);
    shrink_accept(shrinker, failing, (Bookmark){0}, reading);
}

void shrink_refute(Shrinker *shrinker, const char *input) {
    seen_add(&shrinker->refuted, input);
}

// A long game that ends in a bite has no short game inside it, so only another input can do.
// It must have fewer values: a like one would lose the likeness to what the student brought.
static bool borrow(Shrinker *shrinker, int index, Case *made, Reading *reading) {
    Cases cases = {.judging = shrinker->judging, .drawn = index};
    cases_next(&cases, made, reading);
    return reading->record.value_count < shrinker->weight.count;
}

typedef enum { STEP_PROPOSES, STEP_MISSES, STEP_ENDS_MOVE } Step;

static Step try_next(Shrinker *shrinker, Case *made, Reading *reading) {
    Bookmark *bookmark = &shrinker->bookmark;
    int index = bookmark->index++;
    if (bookmark->move == MOVE_BORROW) {
        if (!shrinker->borrows || index >= BORROWED_DRAWS) {
            return STEP_ENDS_MOVE;
        }
        bool is_new =
            borrow(shrinker, index, made, reading) && !seen_has(&shrinker->refuted, made->input);
        return is_new ? STEP_PROPOSES : STEP_MISSES;
    }
    Draft *draft = &shrinker->draft;
    draft_reset(draft, shrinker->judging, &shrinker->best);
    if (!MOVES[bookmark->move](draft, index)) {
        return STEP_ENDS_MOVE;
    }
    if (!is_lighter(draft_weight(draft), shrinker->weight)) {
        return STEP_MISSES;
    }
    Text input = text_over(made->input, sizeof made->input);
    draft_write(draft, &input);
    made->origin = "shrunk";
    bool is_new = !seen_has(&shrinker->refuted, made->input) &&
                  case_solve(made, shrinker->judging->problem, reading);
    return is_new ? STEP_PROPOSES : STEP_MISSES;
}

// Borrowing comes straight after the first cuts: on a large input, the later moves could spend
// the whole budget for little.
static int move_after(int move) {
    if (move == 0 || move == MOVE_BORROW) {
        return move == 0 ? MOVE_BORROW : 1;
    }
    return (move + 1) % MOVE_COUNT;
}

bool shrink_propose(Shrinker *shrinker, Case *made, Reading *reading) {
    Bookmark *bookmark = &shrinker->bookmark;
    while (bookmark->idle_moves <= CYCLE) {
        Step step = try_next(shrinker, made, reading);
        if (step == STEP_PROPOSES) {
            return true;
        }
        if (step == STEP_ENDS_MOVE) {
            *bookmark = (Bookmark){move_after(bookmark->move), 0, bookmark->idle_moves + 1};
        }
    }
    return false;
}

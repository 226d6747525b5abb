#include "bowls.h"

static Message narrate_feeding(const Input *input, const State *state) {
    int fed = 0;
    for (int bowl = 0; bowl < input->count; bowl++) {
        fed += state->fish[bowl] != state->fish_before[bowl];
    }
    return MESSAGE(fed > 1 ? "fed_tied" : "fed", NUMBER("round", state->round), NUMBER("fed", fed),
                   NUMBER("least", bowls_extremes(state->fish_before, input->count).min));
}

// The pile is now as wide as it was high.
static Message narrate_roll(const Input *input, const State *state) {
    const char *id = bowls_singles(input, state) == 0 ? "rolled_exactly" : "rolled";
    return MESSAGE(state->width == 1 ? "stacked" : id, NUMBER("height", state->width),
                   NUMBER("singles", input->count - state->left),
                   TERM("turn", state->quarters == 1 ? "clockwise" : "anticlockwise"));
}

static Message narrate_spread(const Input *input, const State *state) {
    Range extremes = bowls_extremes(state->fish, input->count);
    const char *last = state->round > 0 ? "finished" : "even_already";
    const char *id = bowls_are_even(input, state->fish) ? last : "tested";
    return MESSAGE(state->phase == BOWLS_START ? "started" : id, NUMBER("round", state->round),
                   NUMBER("least", extremes.min), NUMBER("most", extremes.max),
                   NUMBER("spread", extremes.max - extremes.min), NUMBER("limit", input->limit));
}

Message bowls_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case BOWLS_FEED:
        return narrate_feeding(input, state);
    case BOWLS_ROLL:
        return narrate_roll(input, state);
    case BOWLS_STOP:
        return MESSAGE("stopped", NUMBER("height", state->height),
                       NUMBER("singles", bowls_singles(input, state)));
    case BOWLS_SHARE:
        return narrate_flows(state->contacts, state->contact_count, BOWLS_DIVISOR);
    case BOWLS_LINE_UP:
        return PLAIN_MESSAGE("lined_up");
    case BOWLS_FOLD:
        return PLAIN_MESSAGE(state->folds == 1 ? "folded" : "folded_again");
    default:
        return narrate_spread(input, state);
    }
}

const char *bowls_mark(const State *state) {
    return state->phase == BOWLS_TEST ? "tested" : NULL;
}

void bowls_view_setup(const Input *input, View *view) {
    Range extremes = bowls_extremes(input->fish, input->count);
    SHOW(view, AS_NUMBER("rows", BOWLS_ROWS), AS_NUMBER("cols", input->count),
         AS_NUMBER("limit", input->limit), AS_NUMBER("least", extremes.min),
         AS_NUMBER("most", extremes.max));
}

void bowls_view_state(const Input *input, const State *state, View *view) {
    static const char *const phases[] = {"start", "feed",    "roll", "stop",
                                         "share", "line_up", "fold", "test"};
    BowlsPhase phase = state->phase;
    bool has_lifted = phase == BOWLS_ROLL || phase == BOWLS_FOLD;
    const Cell *origins = has_lifted || phase == BOWLS_LINE_UP ? state->cells_before : state->cells;
    const int *before =
        phase == BOWLS_FEED || phase == BOWLS_SHARE ? state->fish_before : state->fish;
    Range extremes = bowls_extremes(state->fish, input->count);
    SHOW(view, AS_WORD("phase", phases, phase), AS_NUMBER("round", state->round),
         AS_NUMBER("folds", state->folds), AS_NUMBER("least", extremes.min),
         AS_NUMBER("most", extremes.max), AS_FLAG("even", bowls_are_even(input, state->fish)));
    SHOW_RECORD(view, "pile", AS_NUMBER("left", state->left + 1), AS_NUMBER("width", state->width),
                AS_NUMBER("height", state->height),
                AS_NUMBER("singles", bowls_singles(input, state)),
                AS_NUMBER("quarters", has_lifted ? state->quarters : 0));
    begin_list(view, "bowls");
    for (int bowl = 0; bowl < input->count; bowl++) {
        SHOW_ITEM(view, AS_CELL("cell", state->cells[bowl]), AS_CELL("from", origins[bowl]),
                  AS_NUMBER("fish", state->fish[bowl]), AS_NUMBER("before", before[bowl]));
    }
    end_list(view);
    show_flows(view, state->contacts, phase == BOWLS_SHARE ? state->contact_count : 0,
               BOWLS_DIVISOR, state->cells);
}

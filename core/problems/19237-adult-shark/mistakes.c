#include "scents.h"

static void misread_shorter(Input *input, MistakeState *mistake) {
    input->duration--;
}

// Variant 0 fades before the choice. Variant 1 fades after laying, which spares the first scents.
static void start_shorter(const Input *input, State *state, MistakeState *mistake) {
    scents_start(input, state);
    scents_lay(state, input->duration + mistake->variant);
}

static uint8_t first_clean_or_own(const Input *input, const State *state, const Shark *shark) {
    const uint8_t *list = scents_list(input, shark);
    for (int rank = 0; rank < SCENTS_WAYS; rank++) {
        int next = scents_ahead(shark, list[rank]);
        if (scents_is_clean(state, next) || state->owner[next] == shark->number) {
            return list[rank];
        }
    }
    return SCENTS_NO_WAY;
}

enum { OWN_AS_CLEAN, TURNS_BACK };

static bool step_mistaken(const Input *input, State *state, MistakeState *mistake) {
    static const uint8_t BACK[] = {0, SCENTS_DOWN, SCENTS_UP, SCENTS_RIGHT, SCENTS_LEFT};
    if (!scents_step(input, state)) {
        return false;
    }
    for (int index = 0; state->phase == SCENTS_CHOOSE && index < state->count; index++) {
        Shark *shark = &state->sharks[index];
        if (mistake->option == OWN_AS_CLEAN) {
            shark->choice = first_clean_or_own(input, state, shark);
        } else if (shark->choice && !scents_is_clean(state, scents_ahead(shark, shark->choice))) {
            shark->choice = BACK[shark->heading];
        }
    }
    return true;
}

const Mistake scents_mistakes[] = {
    {"own_scent_as_clean",
     "3 2 6/0 1 0/0 0 0/0 2 0/3 1/3 4 2 1/3 2 4 1/1 2 4 3/4 3 1 2/3 1 2 4/2 3 4 1/4 3 1 2/1 2 3 4",
     .step = step_mistaken, .option = OWN_AS_CLEAN},
    {"turns_back",
     "3 2 5/0 0 1/0 0 0/2 0 0/2 2/3 4 1 2/4 2 3 1/4 1 2 3/4 2 1 3/3 4 1 2/4 2 1 3/4 3 1 2/2 3 1 4",
     .step = step_mistaken, .option = TURNS_BACK},
    {"scent_ends_early",
     "3 2 2/0 0 0/0 2 0/0 0 1/3 3/4 2 1 3/2 4 3 1/4 3 2 1/3 4 2 1/1 3 4 2/2 1 4 3/3 2 1 4/1 2 3 4",
     2, .misread = misread_shorter, .start = start_shorter},
    {0},
};

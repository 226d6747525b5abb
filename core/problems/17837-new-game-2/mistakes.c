#include "newgame.h"

static bool step_checking_after_turn(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = newgame_step(input, state);
    if (!newgame_ends_act(state)) {
        return stepped;
    }
    state->has_tower = false;
    for (int piece = 0; state->actor == input->count - 1 && piece < input->count; piece++) {
        state->has_tower |= newgame_stack_at(state, state->cells[piece])->height >= NEWGAME_TOWER;
    }
    return stepped;
}

static bool step_flipping_all(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = newgame_step(input, state);
    if (state->phase == NEWGAME_MOVED && state->target_colour == NEWGAME_RED) {
        int height = newgame_stack_at(state, state->target)->height;
        if (height > state->load) {
            newgame_flip(state, state->load); // back as it was carried
            newgame_flip(state, height);
        }
    }
    return stepped;
}

static bool step_white_after_reversal(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = newgame_step(input, state);
    if (state->phase == NEWGAME_MOVED && state->has_reversed) {
        newgame_flip(state, state->flipped); // back as it was carried
        state->flipped = 0;
    }
    return stepped;
}

const Mistake newgame_mistakes[] = {
    {"checked_after_turn", "4 4/1 1 1 1/0 0 1 0/0 0 1 0/1 1 0 1/1 3 3/3 1 2/2 2 1/4 2 4",
     .step = step_checking_after_turn},
    {"whole_stack_flipped", "4 4/1 0 0 1/1 0 1 1/1 0 1 0/1 0 1 0/2 1 1/1 3 3/2 3 2/3 2 3",
     .step = step_flipping_all},
    {"white_after_reversal", "4 4/0 2 2 2/0 1 0 0/0 0 0 1/1 2 0 2/2 4 1/2 2 4/2 3 1/3 1 2",
     .step = step_white_after_reversal},
    {0},
};

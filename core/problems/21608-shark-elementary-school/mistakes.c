#include "classroom.h"

static void start_with_free_walls(const Input *input, State *state, MistakeState *mistake) {
    classroom_start(input, state);
    board_reset(&state->free, input->side, input->side, DIRECTION_COUNT);
}

static bool step_scoring_at_once(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = classroom_step(input, state);
    classroom_score(input, state);
    return stepped;
}

static void misread_by_number(Input *input, MistakeState *mistake) {
    for (int turn = 1; turn < classroom_pupil_count(input); turn++) {
        Pupil held = input->pupils[turn];
        int place = turn;
        for (; place > 0 && input->pupils[place - 1].number > held.number; place--) {
            input->pupils[place] = input->pupils[place - 1];
        }
        input->pupils[place] = held;
    }
}

static const char WITNESS[] =
    "3/3 1 2 4 5/4 2 5 6 9/2 3 4 5 8/1 2 4 5 9/9 3 4 5 6/8 3 4 5 6/7 3 4 6 8/6 2 4 5 7/5 1 4 7 8";

const Mistake classroom_mistakes[] = {
    {"walls_are_free", WITNESS, .start = start_with_free_walls},
    {"scored_on_sitting", WITNESS, .step = step_scoring_at_once},
    {"seated_by_number", WITNESS, .misread = misread_by_number},
    {0},
};

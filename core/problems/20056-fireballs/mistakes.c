#include "fireballs.h"

static void misread_speeds(Input *input, MistakeState *mistake) {
    for (int index = 0; index < input->count; index++) {
        input->balls[index].speed %= input->size;
    }
}

enum { PARITY_OF_SUM, MASSLESS_KEPT };

// Changes what each crowd is about to become.
static bool step_splitting_wrongly(const Input *input, State *state, MistakeState *mistake) {
    for (int index = 0; state->phase == FIREBALLS_MERGE && index < state->crowd_count; index++) {
        Crowd *crowd = &state->crowds[index];
        if (mistake->option == PARITY_OF_SUM) {
            crowd->is_diagonal = crowd->odd_count % 2;
        } else {
            crowd->vanishes = false;
        }
    }
    return fireballs_step(input, state);
}

const Mistake fireballs_mistakes[] = {
    {"speed_reduced", "4 3 3/2 4 20 7 3/3 2 1 1 2/4 2 10 1 3", .misread = misread_speeds},
    {"parity_of_sum", "4 4 4/1 1 20 2 4/1 2 50 1 2/1 3 5 1 0/1 4 5 5 7",
     .step = step_splitting_wrongly, .option = PARITY_OF_SUM},
    {"massless_kept", "4 3 2/1 1 1 1 2/1 3 1 1 6/2 4 10 1 2", .step = step_splitting_wrongly,
     .option = MASSLESS_KEPT},
    {0},
};

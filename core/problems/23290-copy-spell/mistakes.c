#include "copyspell.h"

// In variant 1 the starting cell counts as visited too.
static uint64_t paths_without_return(int variant) {
    uint64_t paths = 0;
    for (int path = 0; path < COPYSPELL_PATHS; path++) {
        Direction back = reversed(copyspell_way(path, 1));
        bool returns =
            copyspell_way(path, 2) == back || (variant == 1 && copyspell_way(path, 0) == back);
        paths |= (uint64_t)!returns << path;
    }
    return paths;
}

static void smell_whole_path(State *state) {
    Cell cells[COPYSPELL_PATH_STEPS] = {{0}};
    copyspell_walk(state->hunt_start, copyspell_first_path(state->best), cells);
    for (int step = 0; step < COPYSPELL_PATH_STEPS; step++) {
        copyspell_leave_smell(state, cells[step]);
    }
}

enum { NO_CELL_TWICE, WHOLE_PATH_SMELLS, TURNS_CLOCKWISE };

static bool step_mistaken(const Input *input, State *state, MistakeState *mistake) {
    // Past the promise, one program runs out of time and another overflows.
    if (state->total > COPYSPELL_PROMISED) {
        return mistake_ends(mistake, ENDING_UNKNOWN);
    }
    if (!copyspell_step(input, state)) {
        return false;
    }
    if (mistake->option == NO_CELL_TWICE && state->phase == COPYSPELL_PLAN) {
        copyspell_plan(state, paths_without_return(mistake->variant));
    } else if (mistake->option == WHOLE_PATH_SMELLS && state->phase == COPYSPELL_HUNT) {
        smell_whole_path(state);
    } else if (mistake->option == TURNS_CLOCKWISE && state->phase == COPYSPELL_TURN) {
        state->fish = state->earlier;
        copyspell_turn(state, 1);
    }
    return true;
}

const Mistake copyspell_mistakes[] = {
    {"no_cell_twice", "1 3/4 2 8/2 1", 2, .step = step_mistaken, .option = NO_CELL_TWICE},
    {"whole_path_smells", "1 4/3 1 1/3 1", .step = step_mistaken, .option = WHOLE_PATH_SMELLS},
    {"turns_clockwise", "1 1/3 1 8/4 4", .step = step_mistaken, .option = TURNS_CLOCKWISE},
    {0},
};

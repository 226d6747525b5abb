#include "recount.h"

void recount_fill(Input *input, Random *random) {
    enum { CELLS = RECOUNT_FIRST_SIDE * RECOUNT_FIRST_SIDE };
    int greatest = random_chance(random, 75) ? random_between(random, 3, 9) : RECOUNT_MAX_VALUE;
    int values[CELLS];
    int kinds = random_edgy(random, 2, CELLS);
    for (int index = 0; index < kinds; index++) {
        values[index] = random_between(random, 1, greatest);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        input->start[cell / RECOUNT_FIRST_SIDE][cell % RECOUNT_FIRST_SIDE] =
            values[random_between(random, 0, kinds - 1)];
    }
}

// Makes one operation, whatever the target holds and however late it is.
static void operate(const Input *input, State *state) {
    state->phase = RECOUNT_MISSED;
    state->time = 0;
    while (state->phase != RECOUNT_WROTE) {
        recount_step(input, state);
    }
}

// Any of its cells that are not 0 is as likely as another. Returns false if it has none.
static bool pick_target(Input *input, const Array *array, Random *random) {
    int count = 0;
    for (int row = 0; row < array->sides.row; row++) {
        for (int col = 0; col < array->sides.col; col++) {
            if (array->at[row][col] > 0 && random_between(random, 0, count++) == 0) {
                input->target = (Cell){row + 1, col + 1};
                input->wanted = array->at[row][col];
            }
        }
    }
    return count > 0;
}

bool recount_aim(Input *input, int time, Random *random) {
    State state = {0};
    recount_start(input, &state);
    for (int past = 0; past < time; past++) {
        operate(input, &state);
    }
    Array fresh = state.array;
    pick_target(input, &fresh, random);

    state = (State){0};
    recount_start(input, &state);
    for (int past = 0; past < time; past++) {
        for (int row = 0; row < fresh.sides.row; row++) {
            for (int col = 0; col < fresh.sides.col; col++) {
                if (fresh.at[row][col] == state.array.at[row][col]) {
                    fresh.at[row][col] = 0;
                }
            }
        }
        operate(input, &state);
    }
    return pick_target(input, &fresh, random);
}

// A target that is drawn blindly nearly always gives -1, so it is taken from the run. An array that
// already repeats itself by then is drawn again.
void recount_generate(Input *input, Sizing sizing, Random *random) {
    enum { MOST_TRIES = 10 };
    int time = pick_dimension(sizing, random, (Dimension){0, 6, 5, 10, RECOUNT_MAX_TIME});
    int tries = 0;
    do {
        recount_fill(input, random);
    } while (!recount_aim(input, time, random) && ++tries < MOST_TRIES);
}

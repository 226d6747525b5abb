/*
 * 16928 without a search queue: every cell's distance to the goal is lowered until none changes.
 * One sweep is not enough, because snakes make cycles.
 */
#include "naive.h"

#include <stdbool.h>

enum {
    START = 1,
    GOAL = 100,
    MAX_ROLL = 6,
    /* A shortest route repeats no cell, so it takes fewer rolls than there are cells. */
    NO_ROUTE = GOAL
};

void naive_ladders(FILE *in, FILE *out) {
    int destination[GOAL + 1];
    int rolls_to_goal[GOAL + 1];
    for (int cell = START; cell <= GOAL; cell++) {
        destination[cell] = cell;
        rolls_to_goal[cell] = NO_ROUTE;
    }
    rolls_to_goal[GOAL] = 0;

    /* Ladders and snakes obey the same rule, so they need not be told apart. */
    const int ladder_count = naive_read_int(in);
    const int snake_count = naive_read_int(in);
    for (int i = 0; i < ladder_count + snake_count; i++) {
        const int from = naive_read_int(in);
        destination[from] = naive_read_int(in);
    }

    bool changed = true;
    while (changed) {
        changed = false;
        for (int cell = START; cell < GOAL; cell++) {
            for (int roll = 1; roll <= MAX_ROLL && cell + roll <= GOAL; roll++) {
                const int rolls = 1 + rolls_to_goal[destination[cell + roll]];
                if (rolls < rolls_to_goal[cell]) {
                    rolls_to_goal[cell] = rolls;
                    changed = true;
                }
            }
        }
    }

    /* Valid inputs always have a route; -1 keeps a missing one from looking like an answer. */
    fprintf(out, "%d\n", rolls_to_goal[START] == NO_ROUTE ? -1 : rolls_to_goal[START]);
}

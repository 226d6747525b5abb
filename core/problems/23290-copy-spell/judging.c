#include "copyspell.h"

static void boundary(Input *input, int index, Random *random) {
    enum { ONE_ROUND, ALL_ROUNDS, ALL_FISH };
    int count = BOUNDARY_PICK(&index, 1, COPYSPELL_MAX_FISH);
    int length = BOUNDARY_PICK(&index, ONE_ROUND, ALL_ROUNDS, ALL_FISH);
    if (length == ONE_ROUND) {
        copyspell_scatter(input, count, random);
        input->rounds = 1;
    } else if (length == ALL_ROUNDS) {
        copyspell_fill_lasting(input, count, random);
    } else {
        copyspell_fill_crowded(input, count, random);
    }
}

static bool shuts_fish_in(const State *state) {
    bool is_shut_in = false;
    if (state->phase == COPYSPELL_TURN) {
        FOR_EACH_CELL(cell, &state->smell) {
            is_shut_in |= copyspell_count_in(&state->fish, cell) > 0 &&
                          copyspell_open_headings(state, cell) == 0;
        }
    }
    return is_shut_in;
}

static bool renews_smell(const State *state) {
    bool renews = false;
    if (state->phase == COPYSPELL_PLAN) {
        Cell cell = state->shark;
        for (int step = 0; step < COPYSPELL_PATH_STEPS; step++) {
            cell = neighbour(cell, copyspell_way(copyspell_first_path(state->best), step));
            renews |= BOARD_AT(&state->smell, cell) && copyspell_count_in(&state->fish, cell) > 0;
        }
    }
    return renews;
}

// It goes on for some rounds after the event, since only then does a difference reach the total.
static void aim_at(bool (*happens)(const State *), Input *input, Random *random) {
    enum { TRIES = 60, LATEST_ROUND = 8 };
    for (int tries = 0; tries < TRIES; tries++) {
        copyspell_scatter(input, random_between(random, 2, 6), random);
        input->rounds = LATEST_ROUND;
        State state = {0};
        copyspell_start(input, &state);
        while (copyspell_step(input, &state)) {
            if (happens(&state)) {
                input->rounds = state.round + random_between(random, 1, 6);
                return;
            }
        }
    }
}

static void target_shut_in_fish(Input *input, Random *random) {
    aim_at(shuts_fish_in, input, random);
}

// Only a fish that is shut in can be eaten on a cell that smells.
static void target_renewed_smells(Input *input, Random *random) {
    aim_at(renews_smell, input, random);
}

// With one or two fish the shark often has nothing in reach, and nearly every choice is a tie.
static void target_ties(Input *input, Random *random) {
    copyspell_scatter(input, random_between(random, 1, 2), random);
    input->rounds = random_between(random, 2, 12);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->shark.row + 1;
    values[1] = state->shark.col + 1;
    values[2] = state->total;
    return state->phase == COPYSPELL_COPY ? TRACE_DUE : TRACE_UNCOUNTED;
}

// Where a smell has ended, a program may keep anything. These are numbers and not codes, since a
// grid of the rounds that made the smells would pass for codes in the first round.
static int smell_left(const State *state, Cell cell) {
    int left = BOARD_AT(&state->smell, cell);
    return left == 0 && bits_has(state->smelled, cell) ? ANY_VALUE : left;
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    static const char *const names[] = {"facing_1", "facing_2", "facing_3", "facing_4",
                                        "facing_5", "facing_6", "facing_7", "facing_8"};
    Cell sides = {COPYSPELL_SIDE, COPYSPELL_SIDE};
    compare_position(compared, state->shark, sides);
    compare_number(compared, "total", state->total);
    FOR_EACH_HEADING(heading) {
        COMPARE_GRID(compared, names[heading], COMPARED_GRID, sides, cell,
                     BOARD_AT(&state->fish, cell)[heading]);
    }
    COMPARE_GRID(compared, "smell", COMPARED_GRID, sides, cell, smell_left(state, cell));
    compared->title = MESSAGE("round", NUMBER("round", state->round));
}

DEFINE_JUDGING(copyspell, .seconds = 2, .megabytes = 1024, .boundary = boundary,
               .boundary_count = 2 * 3,
               .targeted = {target_shut_in_fish, target_renewed_smells, target_ties},
               .mistakes = copyspell_mistakes,
               .trace = {{"step", "row", "col", "fish"}, trace_values},
               .compared = compared_layers);

#include "fireballs.h"

enum { LEAST_VALUES, GREATEST_VALUES, IN_PAIRS };

// In pairs, one of each two stays and the other lands on it, so the first split doubles the list.
static ListedBall boundary_ball(int kind, int size, int row, int col) {
    switch (kind) {
    case LEAST_VALUES:
        return (ListedBall){row, col, 1, 1, 0};
    case GREATEST_VALUES:
        return (ListedBall){row, col, FIREBALLS_MAX_MASS, FIREBALLS_MAX_SPEED,
                            FIREBALLS_HEADINGS - 1};
    default:
        return (ListedBall){row, col, FIREBALLS_MAX_MASS, col % 2 ? 1 : size, 2};
    }
}

static void boundary(Input *input, int index, Random *random) {
    int size = input->size = BOUNDARY_PICK(&index, FIREBALLS_MIN_SIDE, BOARD_MAX_SIDE);
    input->rounds = BOUNDARY_PICK(&index, 1, FIREBALLS_MAX_ROUNDS);
    int kind = BOUNDARY_PICK(&index, -1, LEAST_VALUES, GREATEST_VALUES, IN_PAIRS);
    input->count = kind < 0 ? 0 : size * size;
    for (int cell = 0; cell < input->count; cell++) {
        input->balls[cell] = boundary_ball(kind, size, cell / size + 1, cell % size + 1);
    }
}

static void target_meetings(Input *input, FireballsMix mix, Random *random) {
    input->size = random_between(random, FIREBALLS_MIN_SIDE, 6);
    input->rounds = random_between(random, 2, 8);
    fireballs_arrange_meetings(input, mix, random);
}

static void target_fast(Input *input, Random *random) {
    target_meetings(input, (FireballsMix){2, 3, 0, {10, 99}, {1, FIREBALLS_MAX_SPEED}}, random);
}

// Here the parities and the mean speed of many differ from those of a pair, and a mass can pass
// the input's bound.
static void target_large_crowds(Input *input, Random *random) {
    target_meetings(input, (FireballsMix){2, 9, 0, {600, FIREBALLS_MAX_MASS}, {1, 12}}, random);
}

static void target_light(Input *input, Random *random) {
    target_meetings(input, (FireballsMix){3, 3, 40, {1, 12}, {1, 5}}, random);
}

static void target_full_grid(Input *input, Random *random) {
    input->size = random_between(random, FIREBALLS_MIN_SIDE, 5);
    input->rounds = random_between(random, 1, 12);
    fireballs_fill(input, random_edgy(random, 40, 100), random);
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = state->count;
    values[1] = fireballs_total_mass(state);
    if (state->phase == FIREBALLS_END || !fireballs_round_is_over(state)) {
        return TRACE_UNCOUNTED;
    }
    // A program may stop once no fireball is left.
    return state->count > 0 ? TRACE_DUE : TRACE_OPTIONAL;
}

static int64_t work(const Input *input) {
    return (int64_t)input->rounds * (input->size * input->size + input->count);
}

static void compare_board(Compared *compared, const char *name, const Board *board) {
    Cell sides = {board->rows, board->cols};
    COMPARE_GRID(compared, name, COMPARED_GRID, sides, cell, BOARD_AT(board, cell));
}

// The four that share a cell have one mass and one speed, but a program keeps them in any order.
static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Board masses, speeds, headings;
    board_reset(&masses, input->size, input->size, 0);
    board_reset(&speeds, input->size, input->size, ANY_VALUE);
    board_reset(&headings, input->size, input->size, ANY_VALUE);
    for (const Ball *ball = state->balls; ball < state->balls + state->count; ball++) {
        Cell cell = ball_cell(ball);
        BOARD_AT(&headings, cell) = BOARD_AT(&masses, cell) ? ANY_VALUE : ball->heading;
        BOARD_AT(&masses, cell) = ball->mass;
        BOARD_AT(&speeds, cell) = ball->speed;
    }
    compare_board(compared, "masses", &masses);
    compare_board(compared, "speeds", &speeds);
    compare_board(compared, "headings", &headings);
    compare_number(compared, "count", state->count);
    compared->title = MESSAGE("round", NUMBER("round", state->round));
}

DEFINE_JUDGING(fireballs, .seconds = 1, .megabytes = 512, .work = work, .boundary = boundary,
               .boundary_count = 2 * 2 * 4,
               .targeted = {target_fast, target_large_crowds, target_light, target_full_grid},
               .mistakes = fireballs_mistakes,
               .trace = {{"step", "fireballs", "mass"}, trace_values}, .compared = compared_layers);

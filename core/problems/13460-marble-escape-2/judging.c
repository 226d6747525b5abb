#include "marbles.h"

static void boundary(int index, Random *random, Text *out) {
    Cell sides = {BOUNDARY_PICK(&index, MARBLES_MIN_SIDE, MARBLES_MAX_SIDE), 0};
    sides.col = BOUNDARY_PICK(&index, MARBLES_MIN_SIDE, MARBLES_MAX_SIDE);
    marbles_write_needing(sides, BOUNDARY_PICK(&index, 0, 1, MARBLES_MOST_TILTS), random, out);
}

static Cell any_sides(int least, int most, Random *random) {
    int rows = random_between(random, least, most);
    return (Cell){rows, random_between(random, least, most)};
}

// No official sample comes near the cap.
static void target_the_cap(Random *random, Text *out) {
    Cell sides = any_sides(6, MARBLES_MAX_SIDE, random);
    marbles_write_needing(sides, MARBLES_MOST_TILTS + random_between(random, -1, 3), random, out);
}

// With little room, the marbles keep meeting, and one must be parked while the other moves.
static void target_close_quarters(Random *random, Text *out) {
    Cell sides = any_sides(4, 7, random);
    marbles_write_needing(sides, random_between(random, 2, 8), random, out);
}

// An open board that cannot be won leaves the most to search.
static void target_walled_holes(Random *random, Text *out) {
    Board board = {.rows = MARBLES_MAX_SIDE, .cols = MARBLES_MAX_SIDE};
    board_fill_edge(&board, MARBLES_WALL);
    board.at[1][1] = MARBLES_HOLE;
    board.at[1][2] = board.at[2][1] = MARBLES_WALL;
    board_place(&board, 1, RANGE(MARBLES_RED, MARBLES_RED), random);
    board_place(&board, 1, RANGE(MARBLES_BLUE, MARBLES_BLUE), random);
    board_place(&board, random_between(random, 0, 12), RANGE(MARBLES_WALL, MARBLES_WALL), random);
    marbles_write(&board, out);
}

const Judging marbles_judging = {
    .problem = &marbles_problem,
    .seconds = 2,
    .megabytes = 512,
    .axes = {{"rows", .lines = "row"}, {"cols", .columns = "row"}},
    .boundary = boundary,
    .boundary_count = 2 * 2 * 3,
    .targeted = {target_the_cap, target_close_quarters, target_close_quarters, target_the_cap,
                 target_close_quarters, target_walled_holes},
    .mistakes = marbles_mistakes,
};

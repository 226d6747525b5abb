#include "tiles.h"

#include <string.h>

enum { SYMMETRIES = 8, PATTERN_SIDE = 4, PATTERN_MAX_EXPONENT = 4 };

// Random boards seldom hinge on these. Each digit is an exponent.
static const char *const PATTERNS[][PATTERN_SIDE] = {
    // Which two of three equal tiles merge, in one direction alone.
    {"000", "302", "111"},
    {"210", "012", "111"},
    {"1010", "1000", "3331", "0000"},
    // The same direction twice in a row.
    {"212", "114", "110"},
    {"1100", "3122", "2100", "3100"},
    {"1002", "1020", "1331", "2000"},
    // A merge across an empty cell.
    {"010", "101", "010"},
};

// A pattern turned or mirrored, with its tiles doubled `doublings` times.
static Board patterned(int pattern, int symmetry, int doublings) {
    int side = (int)strlen(PATTERNS[pattern][0]);
    Board board = {.rows = side, .cols = side};
    for (Cell cell = {0}; cell.row < side; cell = board_next(&board, cell)) {
        int row = symmetry & 1 ? side - 1 - cell.row : cell.row;
        int col = symmetry & 2 ? side - 1 - cell.col : cell.col;
        int exponent =
            (symmetry & 4 ? PATTERNS[pattern][col][row] : PATTERNS[pattern][row][col]) - '0';
        BOARD_AT(&board, cell) = (int16_t)(exponent > 0 ? exponent + doublings : 0);
    }
    return board;
}

enum { ONE_TILE, ALL_EQUAL, CHEQUERED };
enum { BOUNDARY_CORNERS = 3 * 3 * 2, PATTERN_CORNERS = COUNT_OF(PATTERNS) * SYMMETRIES };

// All equal makes the largest answer, and a chequered board cannot move.
static Board boundary(int index) {
    int side = BOUNDARY_PICK(&index, 1, 2, TILES_MAX_SIDE);
    int filling = BOUNDARY_PICK(&index, ONE_TILE, ALL_EQUAL, CHEQUERED);
    int exponent = BOUNDARY_PICK(&index, 1, TILES_MAX_EXPONENT);
    Board board = {.rows = side, .cols = side};
    for (Cell cell = {0}; filling != ONE_TILE && cell.row < side; cell = board_next(&board, cell)) {
        bool differs = filling == CHEQUERED && (cell.row + cell.col) % 2 == 1;
        BOARD_AT(&board, cell) = (int16_t)(differs ? 2 : exponent);
    }
    board.at[side - 1][side - 1] = (int16_t)exponent;
    return board;
}

static void boundary(int index, Random *random, Text *out) {
    Board board = index < PATTERN_CORNERS ? patterned(index / SYMMETRIES, index % SYMMETRIES, 0)
                                          : boundary(index - PATTERN_CORNERS);
    tiles_write(&board, out);
}

static void target_patterns(Random *random, Text *out) {
    int pattern = random_between(random, 0, COUNT_OF(PATTERNS) - 1);
    int symmetry = random_between(random, 0, SYMMETRIES - 1);
    Board board = patterned(pattern, symmetry,
                            random_between(random, 0, TILES_MAX_EXPONENT - PATTERN_MAX_EXPONENT));
    board_place(&board, random_between(random, 0, 1), RANGE(1, TILES_MAX_EXPONENT), random);
    tiles_write(&board, out);
}

// With no move to spare, any mistake in one of them shows.
static void target_five_moves(Random *random, Text *out) {
    int side = random_between(random, 3, 5);
    int least = random_edgy(random, 1, TILES_MAX_EXPONENT - 2);
    Board board = tiles_needing(TILES_MOVES, side, RANGE(least, least + 2), random);
    tiles_write(&board, out);
}

// A full board of many sizes allows few merges or none, so its answer is often there at the start.
static void target_jams(Random *random, Text *out) {
    int side = random_between(random, 2, 4);
    Board board = tiles_scattered(side, 100, RANGE(1, TILES_MAX_EXPONENT), random);
    tiles_write(&board, out);
}

// A few tiles on a wide board slide far, and those of its last row and column count.
static void target_far_edges(Random *random, Text *out) {
    int side = random_chance(random, 10) ? TILES_MAX_SIDE : random_between(random, 3, 8);
    int least = random_edgy(random, 1, TILES_MAX_EXPONENT - 1);
    Board board = {.rows = side, .cols = side};
    for (int count = random_between(random, 2, 9); count > 0; count--) {
        int row = random_edgy(random, 0, side - 1);
        int col = random_edgy(random, 0, side - 1);
        board.at[row][col] = (int16_t)random_between(random, least, least + 1);
    }
    tiles_write(&board, out);
}

const Judging tiles_judging = {
    .problem = &tiles_problem,
    .seconds = 1,
    .megabytes = 512,
    .axes = {{"size", .lines = "row", .columns = "row"}},
    .boundary = boundary,
    .boundary_count = PATTERN_CORNERS + BOUNDARY_CORNERS,
    .targeted = {target_patterns, target_five_moves, target_jams, target_far_edges},
    .mistakes = tiles_mistakes,
};

#include "tiles.h"

#include <string.h>

enum { SYMMETRIES = 8, PATTERN_SIDE = 4, PATTERN_MAX_EXPONENT = 4 };

// The answer of a random board seldom depends on these. Each digit is an exponent.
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
    FOR_EACH_CELL(cell, &board) {
        int row = symmetry & 1 ? side - 1 - cell.row : cell.row;
        int col = symmetry & 2 ? side - 1 - cell.col : cell.col;
        int exponent =
            (symmetry & 4 ? PATTERNS[pattern][col][row] : PATTERNS[pattern][row][col]) - '0';
        BOARD_AT(&board, cell) = exponent > 0 ? exponent + doublings : 0;
    }
    return board;
}

enum { ONE_TILE, ALL_EQUAL, CHEQUERED };
enum { EXTREME_BOARDS = 3 * 3 * 2, PATTERN_BOARDS = COUNT_OF(PATTERNS) * SYMMETRIES };

// All equal makes the largest answer, and a chequered board cannot move.
static Board extreme(int index) {
    int side = BOUNDARY_PICK(&index, 1, 2, BOARD_MAX_SIDE);
    int filling = BOUNDARY_PICK(&index, ONE_TILE, ALL_EQUAL, CHEQUERED);
    int exponent = BOUNDARY_PICK(&index, 1, TILES_MAX_EXPONENT);
    Board board = {.rows = side, .cols = side};
    FOR_EACH_CELL(cell, &board) {
        bool differs = filling == CHEQUERED && (cell.row + cell.col) % 2 == 1;
        if (filling != ONE_TILE) {
            BOARD_AT(&board, cell) = differs ? 2 : exponent;
        }
    }
    board.at[side - 1][side - 1] = exponent;
    return board;
}

static void boundary(Input *input, int index, Random *random) {
    Board board = index < PATTERN_BOARDS ? patterned(index / SYMMETRIES, index % SYMMETRIES, 0)
                                         : extreme(index - PATTERN_BOARDS);
    tiles_from_exponents(input, board);
}

static void target_patterns(Input *input, Random *random) {
    int pattern = random_between(random, 0, COUNT_OF(PATTERNS) - 1);
    int symmetry = random_between(random, 0, SYMMETRIES - 1);
    Board board = patterned(pattern, symmetry,
                            random_between(random, 0, TILES_MAX_EXPONENT - PATTERN_MAX_EXPONENT));
    board_place(&board, random_between(random, 0, 1), RANGE(1, TILES_MAX_EXPONENT), random);
    tiles_from_exponents(input, board);
}

// With no move to spare, any mistake in one of them shows.
static void target_five_moves(Input *input, Random *random) {
    int side = random_between(random, 3, 5);
    int least = random_edgy(random, 1, TILES_MAX_EXPONENT - 2);
    tiles_needing(input, TILES_MOVES, side, RANGE(least, least + 2), random);
}

// A full board of many sizes allows few merges or none, so its answer is often there at the start.
static void target_full_boards(Input *input, Random *random) {
    int side = random_between(random, 2, 4);
    tiles_from_exponents(input, tiles_scattered(side, 100, RANGE(1, TILES_MAX_EXPONENT), random));
}

// A few tiles on a wide board slide far, and those of its last row and column count.
static void target_far_edges(Input *input, Random *random) {
    int side = random_chance(random, 10) ? BOARD_MAX_SIDE : random_between(random, 3, 8);
    int least = random_edgy(random, 1, TILES_MAX_EXPONENT - 1);
    Board board = {.rows = side, .cols = side};
    for (int count = random_between(random, 2, 9); count > 0; count--) {
        int row = random_edgy(random, 0, side - 1);
        int col = random_edgy(random, 0, side - 1);
        board.at[row][col] = random_between(random, least, least + 1);
    }
    tiles_from_exponents(input, board);
}

// No move changes the sum of the tiles.
static bool has_all_tiles(const State *state, const WinnerGrid *grid) {
    const TilesGrid *first = &state->best.grids[0];
    int64_t surplus = 0;
    for (int place = 0; place < first->side * first->side; place++) {
        surplus += grid->at[place / first->side][place % first->side];
        surplus -= tiles_value(first->at[place]);
    }
    return surplus == 0;
}

static void describe_winner(const Input *input, const State *state, Winner *winner) {
    const TilesPlan *best = &state->best;
    int side = input->board.rows;
    *winner = (Winner){best->length > 0 ? WINNER_BOARDS : WINNER_NONE, side, side,
                       .stage_count = best->length + 1, .is_candidate = has_all_tiles};
    for (int stage = 0; stage <= best->length; stage++) {
        FOR_EACH_CELL(cell, &input->board) {
            BOARD_AT(&winner->boards[stage], cell) =
                tiles_value(best->grids[stage].at[cell.row * side + cell.col]);
        }
    }
}

DEFINE_JUDGING(tiles, .seconds = 1, .megabytes = 512, .boundary = boundary,
               .boundary_count = PATTERN_BOARDS + EXTREME_BOARDS,
               .targeted = {target_patterns, target_five_moves, target_full_boards,
                            target_far_edges},
               .mistakes = tiles_mistakes, .winner = describe_winner);

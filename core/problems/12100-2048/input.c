#include "tiles.h"

static const Binding BINDINGS[] = {{BIND_BOARD("cell", board)}, {0}};

static void check_cell(Reader *reader, const Input *input, Cell cell) {
    int value = BOARD_AT(&input->board, cell);
    if (value != tiles_value(tiles_exponent(value))) {
        read_reject(reader, read_value_span(reader),
                    MESSAGE("not_a_tile", NUMBER("row", cell.row + 1), NUMBER("col", cell.col + 1),
                            NUMBER("max", tiles_value(TILES_MAX_EXPONENT))));
    }
}

static bool is_empty(const Board *board) {
    return board_count(board, RANGE(0, 0)) == board->rows * board->cols;
}

static void check_board(Reader *reader, Input *input) {
    if (is_empty(&input->board)) {
        read_warn(reader, read_header_span(reader), PLAIN_MESSAGE("no_tile"));
    }
}

static void repair(Input *input) {
    if (is_empty(&input->board)) {
        input->board.at[0][0] = 2;
    }
}

// An edit names a tile by its exponent.
EditResult tiles_edit(Input *input, const State *state, const Edit *edit) {
    Edit by_value = *edit;
    int exponent = edit->values[2];
    by_value.values[2] =
        within(exponent, RANGE(0, TILES_ACCEPTED_EXPONENT)) ? tiles_value(exponent) : -1;
    EditResult result = edit_by_format(input, &by_value);
    bool is_of_cell = !edit_is(edit, "resize") && !edit_is(edit, "clear");
    return result.made && is_of_cell && is_empty(&input->board)
               ? edit_refused(PLAIN_MESSAGE("last_tile"))
               : result;
}

void tiles_from_exponents(Input *input, Board exponents) {
    input->board = exponents;
    FOR_EACH_CELL(cell, &exponents) {
        BOARD_AT(&input->board, cell) = tiles_value(BOARD_AT(&exponents, cell));
    }
}

Board tiles_scattered(int side, int percent, Range exponents, Random *random) {
    Board board = {.rows = side, .cols = side};
    board_place(&board, 1, exponents, random);
    board_scatter(&board, percent, exponents, random);
    return board;
}

static int moves_needed(const Input *input) {
    State state = {0};
    tiles_start(input, &state);
    while (!state.is_settled) {
        tiles_step(input, &state);
    }
    return state.best.length;
}

void tiles_needing(Input *input, int moves, int side, Range exponents, Random *random) {
    enum { MOST_DRAWS = 12 };
    int draws = 0;
    do {
        int percent = random_between(random, 45, 90);
        tiles_from_exponents(input, tiles_scattered(side, percent, exponents, random));
    } while (++draws < MOST_DRAWS && moves_needed(input) < moves);
}

// Two largest tiles with many others between them might merge until the last move, so the search
// prunes nothing.
static Board kept_apart(int side, Random *random) {
    int percent = random_edgy(random, 60, 100);
    Board board = tiles_scattered(side, percent, RANGE(1, random_between(random, 3, 8)), random);
    board.at[0][0] = board.at[side - 1][side - 1] = TILES_MAX_EXPONENT;
    return board;
}

// Tiles of a few neighbouring sizes merge often.
void tiles_generate(Input *input, Sizing sizing, Random *random) {
    int side = pick_dimension(sizing, random, (Dimension){1, 4, 4, 6, BOARD_MAX_SIDE});
    if (sizing == SIZING_TINY) {
        int least = random_between(random, 1, 3);
        int percent = random_between(random, 30, 100);
        tiles_from_exponents(input,
                             tiles_scattered(side, percent, RANGE(least, least + 2), random));
    } else if (sizing == SIZING_MID) {
        tiles_needing(input, TILES_MOVES - 1, side, RANGE(1, 4), random);
    } else if (random_chance(random, 40)) {
        tiles_from_exponents(input, kept_apart(side, random));
    } else {
        Range exponents = RANGE(random_between(random, 1, 8), TILES_MAX_EXPONENT);
        int percent = random_between(random, 20, 100);
        tiles_from_exponents(input, tiles_scattered(side, percent, exponents, random));
    }
}

DEFINE_PROBLEM(tiles, .bindings = BINDINGS, .checks = {.cell = check_cell, .input = check_board},
               .repair = repair, .edit = tiles_edit, .generate = tiles_generate,
               .view_setup = tiles_view_setup, .mark = tiles_mark);

#include "tiles.h"

static const BoardFormat WRITTEN_FORMAT = {.side = {1, TILES_MAX_SIDE},
                                           .cells = {0, 1 << TILES_MAX_EXPONENT},
                                           .held_cells = {0, 1 << TILES_HELD_EXPONENT},
                                           .first = 1};

static int exponent_of(int value) {
    return value > 0 ? __builtin_ctz((unsigned)value) : 0;
}

static void check_cell(Reader *reader, const Board *board, Cell cell) {
    int value = BOARD_AT(board, cell);
    if (value != tiles_value(exponent_of(value))) {
        read_reject(reader, read_value_span(reader),
                    MESSAGE("not_a_tile", NUMBER("row", cell.row + 1), NUMBER("col", cell.col + 1),
                            NUMBER("max", WRITTEN_FORMAT.cells.max)));
    }
}

void tiles_read(Reader *reader, Input *input) {
    Board *board = &input->exponents;
    Span header = read_square_size(reader, board, &WRITTEN_FORMAT);
    read_board(reader, board, &WRITTEN_FORMAT, check_cell);
    bool has_tile = false;
    FOR_EACH_CELL(cell, board) {
        has_tile |= BOARD_AT(board, cell) > 0;
        BOARD_AT(board, cell) = (int16_t)exponent_of(BOARD_AT(board, cell));
    }
    if (!has_tile && read_all_ok(reader)) {
        read_warn(reader, header, PLAIN_MESSAGE("no_tile"));
    }
}

void tiles_write(const Board *exponents, Text *out) {
    Board values = *exponents;
    for (Cell cell = {0}; cell.row < values.rows; cell = board_next(&values, cell)) {
        BOARD_AT(&values, cell) = (int16_t)tiles_value(BOARD_AT(exponents, cell));
    }
    TEXT_ADD_LINE(out, values.rows);
    board_write(&values, out);
}

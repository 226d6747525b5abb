#include "dust.h"

const BoardFormat DUST_FORMAT = {
    .side = {DUST_MIN_SIDE, BOARD_MAX_SIDE}, .cells = {DUST_PURIFIER, DUST_MAX_AMOUNT}, .first = 1};

// The second purifier cell must lie under the first, and there is no third.
static void check_cell(Reader *reader, const Board *room, Cell cell) {
    bool is_purifier = BOARD_AT(room, cell) == DUST_PURIFIER;
    int above = 0;
    for (int row = 0; cell.col == 0 && row < cell.row; row++) {
        above += room->at[row][0] == DUST_PURIFIER;
    }
    bool is_lower = above == 1 && room->at[cell.row - 1][0] == DUST_PURIFIER;
    if (is_purifier ? cell.col > 0 || (above > 0 && !is_lower) : is_lower) {
        read_reject(reader, read_value_span(reader), PLAIN_MESSAGE("purifier_shape"));
    } else if (is_purifier &&
               !within(cell.row, RANGE(DUST_ROWS_CLEAR, room->rows - 1 - DUST_ROWS_CLEAR))) {
        read_reject(reader, read_value_span(reader), PLAIN_MESSAGE("purifier_near_wall"));
    }
}

void dust_read(Reader *reader, Input *input) {
    read_line(reader, "header", 0, 3);
    read_board_size(reader, &input->room, &DUST_FORMAT);
    input->seconds =
        read_loose_int(reader, "seconds", RANGE(1, DUST_MAX_SECONDS), RANGE(0, DUST_MAX_SECONDS));
    Span header = read_line_span(reader);
    read_board(reader, &input->room, &DUST_FORMAT, check_cell);
    while (input->upper < input->room.rows && input->room.at[input->upper][0] != DUST_PURIFIER) {
        input->upper++;
    }
    if (read_all_ok(reader) && input->upper == input->room.rows) {
        read_reject(reader, header, PLAIN_MESSAGE("purifier_missing"));
    }
}

void dust_write(const Input *input, Text *out) {
    TEXT_ADD_LINE(out, input->room.rows, input->room.cols, input->seconds);
    board_write(&input->room, out);
}

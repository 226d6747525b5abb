#include "shark.h"

const BoardFormat SHARK_FORMAT = {
    .side = {SHARK_MIN_SIDE, SHARK_MAX_SIDE}, .cells = {SHARK_EMPTY, SHARK_ITSELF}, .first = 1};

static void check_cell(Reader *reader, const Board *sea, Cell cell) {
    if (BOARD_AT(sea, cell) == SHARK_ITSELF) {
        Cell first = shark_find(sea);
        if (!same_cell(first, cell)) {
            read_reject(reader, read_value_span(reader),
                        MESSAGE("second_shark", NUMBER("row", first.row + 1),
                                NUMBER("col", first.col + 1)));
        }
    } else if (BOARD_AT(sea, cell) > SHARK_LARGEST_FISH) {
        read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("fish_too_large"));
    }
}

void shark_read(Reader *reader, Input *input) {
    Board *sea = &input->sea;
    Span header = read_square_size(reader, sea, &SHARK_FORMAT);
    read_board(reader, sea, &SHARK_FORMAT, check_cell);
    if (read_all_ok(reader) && !board_has(sea, shark_find(sea))) {
        read_reject(reader, header, PLAIN_MESSAGE("no_shark"));
    }
}

void shark_write(const Board *sea, Text *out) {
    TEXT_ADD_LINE(out, sea->rows);
    board_write(sea, out);
}

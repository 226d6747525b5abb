#include "cameras.h"

const BoardFormat CAMERAS_FORMAT = {
    .side = {1, BITS_SIDE}, .cells = {CAMERAS_EMPTY, CAMERAS_WALL}, .first = 1};

static void check_cell(Reader *reader, const Board *office, Cell cell) {
    Range types = RANGE(1, CAMERAS_LAST_TYPE);
    if (within(BOARD_AT(office, cell), types) && board_count(office, types) == CAMERAS_MOST + 1) {
        read_reject(reader, read_value_span(reader),
                    MESSAGE("camera_too_many", NUMBER("max", CAMERAS_MOST)));
    }
}

void cameras_read(Reader *reader, Input *input) {
    read_line(reader, "sides", 0, 2);
    read_board_size(reader, &input->office, &CAMERAS_FORMAT);
    read_board(reader, &input->office, &CAMERAS_FORMAT, check_cell);
}

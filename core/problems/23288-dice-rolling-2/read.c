#include "regions.h"

const BoardFormat REGIONS_FORMAT = {
    .side = {REGIONS_MIN_SIDE, REGIONS_MAX_SIDE}, .cells = {1, REGIONS_MAX_NUMBER}, .first = 1};

void regions_read(Reader *reader, Input *input) {
    read_line(reader, "header", 0, 3);
    read_board_size(reader, &input->map, &REGIONS_FORMAT);
    input->moves = read_loose_int(reader, "moves", RANGE(1, REGIONS_MAX_MOVES),
                                  RANGE(0, 10 * REGIONS_MAX_MOVES));
    read_board(reader, &input->map, &REGIONS_FORMAT, NULL);
}

void regions_write(const Input *input, Text *out) {
    TEXT_ADD_LINE(out, input->map.rows, input->map.cols, input->moves);
    board_write(&input->map, out);
}

#include "problems/vacuum/vacuum.h"

const BoardFormat VACUUM_FORMAT = {.side = {VACUUM_MIN_SIDE, BOARD_MAX_SIDE},
                                   .cells = {VACUUM_DIRTY, VACUUM_WALL}};

static void check_cell(Reader *reader, const Board *room, Cell cell) {
    bool is_wall = BOARD_AT(room, cell) == VACUUM_WALL;
    if (is_wall && same_cell(cell, ((const VacuumInput *)room)->start)) {
        read_reject(reader, read_value_span(reader), PLAIN_MESSAGE("robot_in_wall"));
    } else if (!is_wall && board_is_edge(room, cell)) {
        read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("edge_not_wall"));
    }
}

void vacuum_read(Reader *reader, void *input_memory) {
    VacuumInput *input = input_memory;
    read_line(reader, "sides", 0, 2);
    read_board_size(reader, &input->room, &VACUUM_FORMAT);
    read_line(reader, "robot", 0, 3);
    input->start.row = read_int(reader, "start_row", RANGE(0, input->room.rows - 1));
    input->start.col = read_int(reader, "start_col", RANGE(0, input->room.cols - 1));
    input->facing = (Direction)read_int(reader, "facing", RANGE(NORTH, WEST));
    if (!read_line_ok(reader)) {
        input->start = (Cell){-1, -1};
    }
    read_board(reader, &input->room, &VACUUM_FORMAT, check_cell);
}

void vacuum_write(const VacuumInput *input, Text *out) {
    TEXT_ADD_LINE(out, input->room.rows, input->room.cols);
    TEXT_ADD_LINE(out, input->start.row, input->start.col, (int)input->facing);
    board_write(&input->room, out);
}

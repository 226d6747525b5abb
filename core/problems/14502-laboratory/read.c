#include "lab.h"

const BoardFormat LAB_FORMAT = {
    .side = {LAB_MIN_SIDE, BITS_SIDE}, .cells = {LAB_EMPTY, LAB_VIRUS}, .first = 1};

void lab_read(Reader *reader, Input *input) {
    Board *lab = &input->lab;
    read_line(reader, "sides", 0, 2);
    read_board_size(reader, lab, &LAB_FORMAT);
    Span header = read_line_span(reader);
    read_board(reader, lab, &LAB_FORMAT, NULL);
    if (!read_all_ok(reader)) {
        return;
    }
    int viruses = lab_count(lab, LAB_VIRUS);
    if (lab_count(lab, LAB_EMPTY) < LAB_NEW_WALLS) {
        read_reject(reader, header, PLAIN_MESSAGE("no_room_for_walls"));
    } else if (!within(viruses, RANGE(LAB_MIN_VIRUSES, LAB_MAX_VIRUSES))) {
        read_warn(reader, header, MESSAGE("virus_count", NUMBER("count", viruses)));
    }
}

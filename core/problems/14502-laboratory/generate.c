#include "lab.h"

void lab_fill(Board *lab, int wall_percent, int viruses, Random *random) {
    viruses = smaller(viruses, lab->rows * lab->cols - LAB_NEW_WALLS);
    board_scatter(lab, wall_percent, RANGE(LAB_WALL, LAB_WALL), random);
    while (lab_count(lab, LAB_EMPTY) < viruses + LAB_NEW_WALLS) {
        Cell cell = board_any_cell(lab, random);
        BOARD_AT(lab, cell) = LAB_EMPTY;
    }
    board_place(lab, viruses, RANGE(LAB_VIRUS, LAB_VIRUS), random);
}

// Old walls make the narrow passages that are worth shutting.
void lab_generate(Sizing sizing, Random *random, Text *out) {
    Dimension side = {LAB_MIN_SIDE, 4, 6, 7, BITS_SIDE};
    Board lab = {0};
    lab.rows = pick_dimension(sizing, random, side);
    lab.cols = pick_dimension(sizing, random, side);
    Dimension viruses = {LAB_MIN_VIRUSES, 3, 2, 3, LAB_MAX_VIRUSES};
    int count =
        random_chance(random, 30) ? LAB_MIN_VIRUSES : pick_dimension(sizing, random, viruses);
    lab_fill(&lab, random_between(random, sizing == SIZING_MID ? 18 : 0, 35), count, random);
    board_write_with_sides(&lab, out);
}

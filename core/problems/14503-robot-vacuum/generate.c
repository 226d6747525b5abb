#include "problems/vacuum/vacuum.h"

void vacuum_close_room(VacuumInput *input) {
    Board *room = &input->room;
    board_fill_edge(room, VACUUM_WALL);
    input->start.row = larger(smaller(input->start.row, room->rows - 2), 1);
    input->start.col = larger(smaller(input->start.col, room->cols - 2), 1);
    BOARD_AT(room, input->start) = VACUUM_DIRTY;
}

void vacuum_furnish(VacuumInput *input, int wall_percent, Random *random) {
    board_scatter(&input->room, wall_percent, RANGE(VACUUM_WALL, VACUUM_WALL), random);
    input->start.row = random_edgy(random, 1, input->room.rows - 2);
    input->start.col = random_edgy(random, 1, input->room.cols - 2);
    input->facing = (Direction)random_between(random, NORTH, WEST);
    vacuum_close_room(input);
}

// With many walls the robot soon backs into one, so there are few.
void vacuum_generate(Sizing sizing, Random *random, Text *out) {
    Dimension side = {VACUUM_MIN_SIDE, 6, 7, 10, BOARD_MAX_SIDE};
    VacuumInput input = {0};
    input.room.rows = pick_dimension(sizing, random, side);
    input.room.cols = pick_dimension(sizing, random, side);
    vacuum_furnish(&input, random_between(random, 0, sizing == SIZING_MAX ? 4 : 18), random);
    vacuum_write(&input, out);
}

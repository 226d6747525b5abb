#include "cameras.h"

// A camera that looks every way leaves nothing to choose, so most offices have none.
void cameras_generate(Sizing sizing, Random *random, Text *out) {
    Dimension side = {1, 4, 5, 7, BITS_SIDE};
    Board office = {0};
    office.rows = pick_dimension(sizing, random, side);
    office.cols = pick_dimension(sizing, random, side);
    int count = pick_dimension(sizing, random, (Dimension){0, 4, 3, 5, CAMERAS_MOST});
    board_scatter(&office, random_between(random, 0, 22), RANGE(CAMERAS_WALL, CAMERAS_WALL),
                  random);
    int last_type = random_chance(random, 30) ? CAMERAS_LAST_TYPE : CAMERAS_LAST_TYPE - 1;
    board_place(&office, count, RANGE(1, last_type), random);
    board_write_with_sides(&office, out);
}

#include "cameras.h"

#define WALLS RANGE(CAMERAS_WALL, CAMERAS_WALL)

static void boundary(int index, Random *random, Text *out) {
    Board office = {0};
    office.rows = BOUNDARY_PICK(&index, 1, BITS_SIDE);
    office.cols = BOUNDARY_PICK(&index, 1, BITS_SIDE);
    int count = BOUNDARY_PICK(&index, 0, 1, CAMERAS_MOST);
    int type = BOUNDARY_PICK(&index, 4, CAMERAS_LAST_TYPE);
    board_place(&office, count, RANGE(type, type), random);
    for (Cell cell = {0}; index > 0 && cell.row < office.rows; cell = board_next(&office, cell)) {
        BOARD_AT(&office, cell) = BOARD_AT(&office, cell) ? BOARD_AT(&office, cell) : CAMERAS_WALL;
    }
    board_write_with_sides(&office, out);
}

static Board any_office(Random *random, int most_wall_percent) {
    Board office = {0};
    office.rows = random_edgy(random, 1, BITS_SIDE);
    office.cols = random_between(random, 2, BITS_SIDE);
    board_scatter(&office, random_between(random, 0, most_wall_percent), WALLS, random);
    return office;
}

// With one type alone, each of its turns is soon the only best one.
static void target_one_type(Random *random, Text *out) {
    Board office = any_office(random, 40);
    int type = random_between(random, 1, CAMERAS_LAST_TYPE);
    board_place(&office, random_between(random, 0, 4), RANGE(type, type), random);
    board_write_with_sides(&office, out);
}

// Cameras that stand in one line look through each other, and share what they see.
static void target_shared_lines(Random *random, Text *out) {
    Board office = any_office(random, 15);
    Cell anchor = board_any_cell(&office, random);
    for (int count = random_between(random, 2, 5); count > 0; count--) {
        Cell cell = board_any_cell(&office, random);
        cell =
            random_chance(random, 50) ? (Cell){anchor.row, cell.col} : (Cell){cell.row, anchor.col};
        BOARD_AT(&office, cell) = (int16_t)random_between(random, 1, CAMERAS_LAST_TYPE);
    }
    board_write_with_sides(&office, out);
}

// Many cameras of few directions, so that the last one still matters.
static void target_many_cameras(Random *random, Text *out) {
    Board office = {.rows = BITS_SIDE, .cols = random_between(random, 5, BITS_SIDE)};
    board_scatter(&office, random_between(random, 10, 30), WALLS, random);
    int count = random_chance(random, 15) ? CAMERAS_MOST : random_between(random, 4, 6);
    board_place(&office, count, RANGE(1, 2), random);
    board_write_with_sides(&office, out);
}

const Judging cameras_judging = {
    .problem = &cameras_problem,
    .seconds = 1,
    .megabytes = 512,
    .axes = {{"rows", .lines = "row"}, {"cols", .columns = "row"}},
    .boundary = boundary,
    .boundary_count = 2 * 2 * 3 * 2 * 2,
    .targeted = {target_one_type, target_shared_lines, target_many_cameras},
    .mistakes = cameras_mistakes,
};

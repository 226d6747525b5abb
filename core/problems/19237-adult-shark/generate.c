#include "scents.h"

// 92 empty cells are the fewest that give every other cell of this board an empty neighbour.
static const char DENSEST[BOARD_MAX_SIDE][BOARD_MAX_SIDE + 1] = {
    "##.###.#.##.##.###.#", ".###.####.####.#.###", "##.####.####.######.", ".####.####.####.#.##",
    "###.####.####.#####.", "..####.####.####.###", "####.####.####.###.#", "##.####.####.####.#.",
    ".####.####.####.####", "###.####.####.####.#", "..####.####.####.###", "####.####.####.####.",
    "##.####.####.####.##", ".####.####.####.####", "###.####.####.####..", "#.####.####.####.###",
    "####.####.####.##.##", ".#.###..####.######.", "###.######.####..###", "#.###.##.###..####.#",
};

void scents_draw_habits(Input *input, Random *random) {
    for (Habits *habits = input->sharks; habits < input->sharks + input->count; habits++) {
        habits->heading = (uint8_t)random_between(random, SCENTS_UP, SCENTS_RIGHT);
        for (int facing = 0; facing < SCENTS_WAYS; facing++) {
            uint8_t *list = habits->lists[facing];
            for (int rank = 0; rank < SCENTS_WAYS; rank++) {
                int other = random_between(random, 0, rank);
                list[rank] = list[other];
                list[other] = (uint8_t)(rank + 1);
            }
        }
    }
}

static void empty_sea(Input *input, int side) {
    board_reset(&input->sea, side, side, 0);
    input->count = 0;
}

// It stops short of `count` where the board is too full.
void scents_scatter(Input *input, int side, int count, bool on_one_colour, Random *random) {
    empty_sea(input, side);
    int colour = random_between(random, 0, 1);
    for (int tries = 0; input->count < count && (input->count < 2 || tries < 20 * count); tries++) {
        Cell cell = board_any_cell(&input->sea, random);
        if (!on_one_colour || (cell.row + cell.col) % 2 == colour) {
            scents_add_shark(input, cell);
        }
    }
    scents_draw_habits(input, random);
}

void scents_fill_densest(Input *input, Random *random) {
    empty_sea(input, BOARD_MAX_SIDE);
    Cell cells[SCENTS_MAX_SHARKS] = {{0}};
    int count = 0;
    FOR_EACH_CELL(cell, &input->sea) {
        if (DENSEST[cell.row][cell.col] == '#') {
            int other = random_between(random, 0, count);
            cells[count++] = cells[other];
            cells[other] = cell;
        }
    }
    for (int index = 0; index < count; index++) {
        scents_add_shark(input, cells[index]);
    }
    scents_draw_habits(input, random);
}

static void generate_largest(Input *input, Random *random) {
    if (random_chance(random, 30)) {
        scents_fill_densest(input, random);
        input->duration = random_edgy(random, 1, SCENTS_MAX_DURATION);
    } else {
        scents_scatter(input, BOARD_MAX_SIDE, random_between(random, 100, 200), true, random);
        input->duration = random_between(random, 1, 30);
    }
}

// Nearly all random games give -1, which tells little, so most are drawn again until one ends.
void scents_generate(Input *input, Sizing sizing, Random *random) {
    enum { TRIES = 100 };
    if (sizing == SIZING_MAX) {
        generate_largest(input, random);
        return;
    }
    bool should_end = sizing == SIZING_MID || random_chance(random, 90);
    Range seconds = sizing == SIZING_MID ? RANGE(10, 40) : RANGE(1, 30);
    seconds.min += sizing == SIZING_TINY && random_chance(random, 80) ? 3 : 0;
    for (int tries = 0; tries < (sizing == SIZING_LOPSIDED ? 1 : TRIES); tries++) {
        int side = pick_dimension(sizing, random, (Dimension){2, 4, 5, 6, BOARD_MAX_SIDE});
        int count = pick_dimension(sizing, random, (Dimension){2, 4, 4, 6, side * side / 2});
        input->duration =
            pick_dimension(sizing, random, (Dimension){1, 7, 3, 7, SCENTS_MAX_DURATION});
        scents_scatter(input, side, count, should_end, random);
        if (!should_end || within(scents_final_second(input, seconds.max), seconds)) {
            return;
        }
    }
}

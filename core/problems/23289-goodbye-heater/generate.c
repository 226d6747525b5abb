#include "heaters.h"

// The sides are dealt in a random order, so that none repeats.
static void build_walls(Input *input, int count, Random *random) {
    int16_t sides[2 * HEATERS_CELLS];
    int left = 2 * input->room.rows * input->room.cols;
    for (int index = 0; index < left; index++) {
        sides[index] = (int16_t)index;
    }
    for (; left > 0 && input->wall_count < count; left--) {
        int16_t *side = &sides[random_between(random, 0, left - 1)];
        Cell cell = heaters_cell(input, *side / 2);
        Wall wall = {cell.row + 1, cell.col + 1, *side % 2};
        *side = sides[left - 1];
        if (!heaters_wall_fault(input, wall)) {
            input->walls[input->wall_count++] = wall;
        }
    }
}

void heaters_furnish(Input *input, Furniture furniture, Random *random) {
    Board *room = &input->room;
    board_reset(room, room->rows, room->cols, 0);
    board_place(room, furniture.watched, RANGE(HEATERS_WATCHED, HEATERS_WATCHED), random);
    board_place(room, furniture.heaters, HEATERS_CODES, random);
    input->wall_count = 0;
    heaters_repair(input);
    build_walls(input, smaller(furniture.walls, room->rows * room->cols), random);
    heaters_repair(input);
}

int heaters_aim(Input *input, int round) {
    State state = {0};
    int record = 0;
    int first = 0;
    input->target = HEATERS_MAX_TARGET;
    heaters_start(input, &state);
    while (heaters_step(input, &state) && state.round <= round) {
        if (state.phase == HEATERS_TEST && state.temperatures[state.coldest] > record) {
            record = state.temperatures[state.coldest];
            first = state.round;
        }
    }
    input->target = clamped(record, RANGE(1, HEATERS_MAX_TARGET));
    return first;
}

// Only the count of rounds is printed. With a K that is just reached, one degree changes it.
void heaters_generate(Input *input, Sizing sizing, Random *random) {
    enum { MOST_TRIES = 20 };
    Board *room = &input->room;
    room->rows = pick_dimension(sizing, random, (Dimension){2, 4, 5, 7, BOARD_MAX_SIDE});
    room->cols = pick_dimension(sizing, random, (Dimension){2, 5, 6, 8, BOARD_MAX_SIDE});
    int cells = room->rows * room->cols;
    if (sizing >= SIZING_MAX) {
        Furniture furniture = {.watched = random_between(random, 1, 3)};
        furniture.heaters = random_between(random, 1, random_chance(random, 25) ? cells : 90);
        furniture.walls = random_edgy(random, 0, cells);
        heaters_furnish(input, furniture, random);
        heaters_aim(input, random_edgy(random, HEATERS_MAX_ROUNDS / 2, HEATERS_MAX_ROUNDS));
        return;
    }
    bool is_mid = sizing == SIZING_MID;
    int round = random_between(random, is_mid ? 4 : 1, is_mid ? 8 : 12);
    int tries = 0;
    do {
        Furniture furniture = {.heaters = random_between(random, 1 + is_mid, 3 + is_mid)};
        furniture.watched = random_between(random, 1 + is_mid, 2 + is_mid);
        furniture.walls = random_between(random, is_mid ? 4 : 0, 1 + cells / 4);
        heaters_furnish(input, furniture, random);
    } while (2 * heaters_aim(input, round) <= round && ++tries < MOST_TRIES);
}

#include "dust.h"

void dust_put_purifier(Input *input, int upper) {
    Board *room = &input->room;
    for (int row = 0; row < BOARD_MAX_SIDE; row++) {
        room->at[row][0] = (int16_t)larger(room->at[row][0], 0);
    }
    input->upper = larger(smaller(upper, room->rows - 2 - DUST_ROWS_CLEAR), DUST_ROWS_CLEAR);
    room->at[input->upper][0] = room->at[input->upper + 1][0] = DUST_PURIFIER;
}

// A few thick clouds show the spreading best, and a long run carries them right round.
void dust_generate(Sizing sizing, Random *random, Text *out) {
    Dimension side = {DUST_MIN_SIDE, 7, 7, 11, BOARD_MAX_SIDE};
    Input input = {0};
    input.room.rows = pick_dimension(sizing, random, side);
    input.room.cols = pick_dimension(sizing, random, side);
    input.seconds = pick_dimension(sizing, random, (Dimension){1, 12, 8, 30, DUST_MAX_SECONDS});
    bool is_large = sizing == SIZING_MAX || sizing == SIZING_LOPSIDED;
    int percent = random_between(random, 5, is_large ? 110 : 25);
    board_scatter(&input.room, percent, RANGE(1, is_large ? DUST_MAX_AMOUNT : 99), random);
    dust_put_purifier(&input, random_edgy(random, DUST_ROWS_CLEAR, input.room.rows - 4));
    dust_write(&input, out);
}

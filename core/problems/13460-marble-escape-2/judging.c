#include "marbles.h"

static void boundary(Input *input, int index, Random *random) {
    input->board.rows = BOUNDARY_PICK(&index, MARBLES_MIN_SIDE, BOARD_MAX_SIDE);
    input->board.cols = BOUNDARY_PICK(&index, MARBLES_MIN_SIDE, BOARD_MAX_SIDE);
    marbles_fill(input, BOUNDARY_PICK(&index, 0, 1, MARBLES_MOST_TILTS), random);
}

static void pick_sides(Input *input, int least, int most, Random *random) {
    input->board.rows = random_between(random, least, most);
    input->board.cols = random_between(random, least, most);
}

// No official sample comes near the limit of ten tilts.
static void target_tilt_limit(Input *input, Random *random) {
    pick_sides(input, 6, BOARD_MAX_SIDE, random);
    marbles_fill(input, MARBLES_MOST_TILTS + random_between(random, -1, 3), random);
}

// With little room, the marbles keep meeting, and one must stay still while the other moves.
static void target_small_boards(Input *input, Random *random) {
    pick_sides(input, 4, 7, random);
    marbles_fill(input, random_between(random, 2, 8), random);
}

// An open board that cannot be won leaves the most to search.
static void target_walled_holes(Input *input, Random *random) {
    Board *board = &input->board;
    board->rows = board->cols = BOARD_MAX_SIDE;
    board_fill_edge(board, MARBLES_WALL);
    board->at[1][1] = MARBLES_HOLE;
    board->at[1][2] = board->at[2][1] = MARBLES_WALL;
    board_place(board, 1, RANGE(MARBLES_RED, MARBLES_RED), random);
    board_place(board, 1, RANGE(MARBLES_BLUE, MARBLES_BLUE), random);
    board_place(board, random_between(random, 0, 12), RANGE(MARBLES_WALL, MARBLES_WALL), random);
}

static void describe_winner(const Input *input, const State *state, Winner *winner) {
    const Board *board = &input->board;
    if (state->outcome != MARBLES_WON) {
        return;
    }
    Position position = state->queue[state->back - 1];
    *winner = (Winner){WINNER_PIECES,      board->rows,          board->cols,
                       .letters = ".#ORB", .wall = MARBLES_WALL, .stage_count = position.tilts + 1};
    FOR_EACH_CELL(cell, board) {
        int content = BOARD_AT(board, cell);
        BOARD_AT(&winner->board, cell) = content < MARBLES_RED ? content : MARBLES_EMPTY;
    }
    for (int stage = position.tilts; stage >= 0; stage--) {
        winner->pieces[stage][0] = marbles_at(position).red;
        winner->pieces[stage][1] = marbles_at(position).blue;
        position = state->queue[position.parent];
    }
}

DEFINE_JUDGING(marbles, .seconds = 2, .megabytes = 512, .boundary = boundary,
               .boundary_count = 2 * 2 * 3,
               .targeted = {target_tilt_limit, target_small_boards, target_small_boards,
                            target_tilt_limit, target_small_boards, target_walled_holes},
               .mistakes = marbles_mistakes, .winner = describe_winner);

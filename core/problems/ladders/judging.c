// Inputs that aim at what random boards rarely hold.
#include "problems/ladders/ladders.h"

static LaddersBoard board_of_any_counts(Random *random, int least_ladders, int least_snakes) {
    LaddersBoard board = {.random = random};
    board.ladders_left = random_edgy(random, least_ladders, LADDERS_MAX_EACH);
    board.snakes_left = random_edgy(random, least_snakes, LADDERS_MAX_EACH);
    return board;
}

// Ladders of one cell barely disturb what was planted.
static void finish(LaddersBoard *board, int longest_ladder, Text *out) {
    ladders_fill(board, longest_ladder);
    ladders_write(&board->input, out);
}

static void corner(int index, Random *random, Text *out) {
    static const uint8_t extremes[][2] = {{2, 99},  {99, 2}, {2, 3},  {3, 2},  {98, 99},
                                          {99, 98}, {7, 94}, {7, 93}, {8, 99}, {94, 2}};
    LaddersBoard board = {.random = random};
    board.ladders_left = CORNER_PICK(&index, 1, LADDERS_MAX_EACH);
    board.snakes_left = CORNER_PICK(&index, 1, LADDERS_MAX_EACH);
    ladders_try_jump(&board, extremes[index][0], extremes[index][1]);
    finish(&board, 2, out);
}

static void aim_at_plain_chance(Random *random, Text *out) {
    LaddersBoard board = board_of_any_counts(random, 1, 1);
    finish(&board, random_edgy(random, 1, 97), out);
}

static void add_heads(LaddersBoard *board, int first, int count, int lowest_tail) {
    lowest_tail = lowest_tail < 2 ? 2 : lowest_tail;
    for (int head = first; head < first + count; head++) {
        for (int tries = 0; tries < 20 && head < LADDERS_GOAL && !board->used[head]; tries++) {
            ladders_try_jump(board, head, random_between(board->random, lowest_tail, first - 1));
        }
    }
}

// Up, down, up again and so on: every snake on the way is needed, and each falls further back
// than the last, which a fixed number of sweeps cannot follow.
static void aim_at_needed_snakes(Random *random, Text *out) {
    LaddersBoard board = {random, .ladders_left = LADDERS_MAX_EACH,
                          .snakes_left = LADDERS_MAX_EACH};
    int stops = random_between(random, 1, 4);
    int spacing = 90 / (2 * stops + 1);
    bool falls_further = random_chance(random, 50);
    int cell = LADDERS_START;
    for (int stop = 0; stop < stops; stop++) {
        int top = 96 - spacing * (stop + 1) + random_between(random, -1, 1);
        int place = falls_further ? stops - stop : stop + 1;
        int tail = 4 + spacing * place + random_between(random, -1, 1);
        ladders_try_jump(&board, cell + random_between(random, 1, 3), top);
        ladders_try_jump(&board, top + random_between(random, 1, 3), tail);
        cell = tail;
    }
    int foot = cell + random_between(random, 1, 3);
    ladders_try_jump(&board, foot, random_between(random, 94, 99));
    // A wall before the goal makes the last ladder the only way there.
    if (random_chance(random, 60)) {
        add_heads(&board, 88, LADDERS_MAX_ROLL, 2);
    }
    ladders_write(&board.input, out);
}

// Six heads in a row, and the one ladder past them anywhere before.
static void aim_at_walls(Random *random, Text *out) {
    LaddersBoard board = board_of_any_counts(random, 2, 12);
    for (int wall = random_between(random, 1, 2); wall > 0; wall--) {
        int first = random_edgy(random, 10, 93);
        add_heads(&board, first, LADDERS_MAX_ROLL, 2);
        int foot = random_between(random, 2, first - 1);
        ladders_try_jump(&board, foot, random_edgy(random, first + LADDERS_MAX_ROLL, 99));
    }
    finish(&board, 2, out);
}

// Heads near the start or the goal leave one exact roll as the only way through.
static void aim_at_narrow_gates(Random *random, Text *out) {
    LaddersBoard board = {random, .ladders_left = random_between(random, 1, 3)};
    board.snakes_left = LADDERS_MAX_EACH;
    for (int gate = random_between(random, 1, 3); gate > 0; gate--) {
        add_heads(&board, random_edgy(random, 7, 95), random_edgy(random, 3, 5), 2);
    }
    board.snakes_left = 0;
    finish(&board, random_edgy(random, 2, 60), out);
}

// Snakes that lead straight back to their own heads multiply the entries of a careless queue.
static void aim_at_exploding_queues(Random *random, Text *out) {
    LaddersBoard board = {random, .ladders_left = 1, .snakes_left = LADDERS_MAX_EACH};
    int heads = random_between(random, 2, 5);
    int first = 2 + heads + random_edgy(random, 0, 30);
    add_heads(&board, first, heads, first - heads);
    board.snakes_left = 0;
    finish(&board, 2, out);
}

// Every ladder of a staircase saves a roll, so none can be overlooked.
static void aim_at_staircases(Random *random, Text *out) {
    LaddersBoard board = board_of_any_counts(random, 5, 1);
    int rise = random_between(random, 1, 8);
    for (int cell = LADDERS_START; cell < LADDERS_GOAL - 1 && board.ladders_left > 0;) {
        int foot = cell + random_edgy(random, 1, LADDERS_MAX_ROLL);
        cell = foot + random_between(random, 1, rise);
        ladders_try_jump(&board, foot, cell);
    }
    finish(&board, 2, out);
}

static void move_an_end(LaddersInput *input, Random *random) {
    int index = random_between(random, 0, input->jump_count - 1);
    int from = input->starts[index];
    int to = input->jump_to[from];
    bool is_ladder = from < to;
    int cell = random_between(random, 2, LADDERS_GOAL - 1);
    for (int other = 0; other < input->jump_count; other++) {
        if (input->starts[other] == cell || input->jump_to[input->starts[other]] == cell) {
            return;
        }
    }
    *(random_chance(random, 50) ? &from : &to) = cell;
    if (is_ladder == (from < to)) {
        input->jump_to[input->starts[index]] = 0;
        input->starts[index] = (uint8_t)from;
        input->jump_to[from] = (uint8_t)to;
    }
}

// Climbs towards the boards that need the most rolls.
static void aim_at_large_answers(Random *random, Text *out) {
    LaddersBoard board = {random, .ladders_left = 2, .snakes_left = LADDERS_MAX_EACH};
    int first_wall = random_between(random, 30, 80);
    add_heads(&board, first_wall, LADDERS_MAX_ROLL, 2);
    add_heads(&board, 88, LADDERS_MAX_ROLL, 2);
    ladders_try_jump(&board, first_wall - 1, first_wall + LADDERS_MAX_ROLL);
    ladders_try_jump(&board, 87, 94);
    ladders_fill(&board, 2);
    int most = ladders_fewest_rolls(&board.input);
    for (int tries = random_between(random, 0, 200); tries > 0; tries--) {
        LaddersInput changed = board.input;
        move_an_end(&changed, random);
        int rolls = ladders_fewest_rolls(&changed);
        if (rolls >= most) {
            most = rolls;
            board.input = changed;
        }
    }
    ladders_write(&board.input, out);
}

const Judging ladders_judging = {
    .problem = &ladders_problem,
    .seconds = 1,
    .megabytes = 512,
    .axes = {{"snake_count", .lines = "snake"}, {"ladder_count", .lines = "ladder"}},
    .corner = corner,
    .corner_count = 2 * 2 * 10,
    .aims = {aim_at_plain_chance, aim_at_needed_snakes, aim_at_walls, aim_at_narrow_gates,
             aim_at_staircases, aim_at_exploding_queues, aim_at_large_answers},
    .mistakes = ladders_mistakes,
};

// Inputs for situations that random boards rarely hold.
#include "ladders.h"

// Ladders this short hardly change the best route of a board.
enum { SHORT_LADDER = 2 };

static LaddersBoard board_of_any_counts(Input *input, Random *random, int least_ladders,
                                        int least_snakes) {
    LaddersBoard board = {input, .random = random};
    board.ladders_left = random_edgy(random, least_ladders, LADDERS_MAX_EACH);
    board.snakes_left = random_edgy(random, least_snakes, LADDERS_MAX_EACH);
    return board;
}

static void boundary(Input *input, int index, Random *random) {
    static const uint8_t extremes[][2] = {{2, 99},  {99, 2}, {2, 3},  {3, 2},  {98, 99},
                                          {99, 98}, {7, 94}, {7, 93}, {8, 99}, {94, 2}};
    LaddersBoard board = {input, .random = random};
    board.ladders_left = BOUNDARY_PICK(&index, 1, LADDERS_MAX_EACH);
    board.snakes_left = BOUNDARY_PICK(&index, 1, LADDERS_MAX_EACH);
    ladders_try_jump(&board, extremes[index][0], extremes[index][1]);
    ladders_fill(&board, SHORT_LADDER);
}

static void target_uniform(Input *input, Random *random) {
    LaddersBoard board = board_of_any_counts(input, random, 1, 1);
    ladders_fill(&board, random_edgy(random, 1, 97));
}

static void add_heads(LaddersBoard *board, int first, int count, int lowest_tail) {
    lowest_tail = larger(lowest_tail, 2);
    for (int head = first; head < first + count; head++) {
        for (int tries = 0; tries < 20 && head < LADDERS_GOAL && !board->used[head]; tries++) {
            ladders_try_jump(board, head, random_between(board->random, lowest_tail, first - 1));
        }
    }
}

// Up, down, up again and so on: every snake on the way is needed, and each falls further back
// than the last, which a fixed number of sweeps cannot follow.
static void target_needed_snakes(Input *input, Random *random) {
    LaddersBoard board = {input, random, .ladders_left = LADDERS_MAX_EACH,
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
    // Six heads in a row before the goal make the last ladder the only way there.
    if (random_chance(random, 60)) {
        add_heads(&board, 88, LADDERS_MAX_ROLL, 2);
    }
}

// Six heads in a row, and the one ladder past them anywhere before.
static void target_blocked_runs(Input *input, Random *random) {
    LaddersBoard board = board_of_any_counts(input, random, 2, 12);
    for (int run = random_between(random, 1, 2); run > 0; run--) {
        int first = random_edgy(random, 10, 93);
        add_heads(&board, first, LADDERS_MAX_ROLL, 2);
        int foot = random_between(random, 2, first - 1);
        ladders_try_jump(&board, foot, random_edgy(random, first + LADDERS_MAX_ROLL, 99));
    }
    ladders_fill(&board, SHORT_LADDER);
}

// Heads near the start or the goal leave one exact roll as the only way through.
static void target_forced_rolls(Input *input, Random *random) {
    LaddersBoard board = {input, random, .ladders_left = random_between(random, 1, 3)};
    board.snakes_left = LADDERS_MAX_EACH;
    for (int run = random_between(random, 1, 3); run > 0; run--) {
        int first = random_edgy(random, 7, 95);
        add_heads(&board, first, random_edgy(random, 3, 5), 2);
    }
    board.snakes_left = 0;
    ladders_fill(&board, random_edgy(random, 2, 60));
}

// Snakes that lead straight back to their own heads multiply the entries of a queue with no visited
// test.
static void target_long_queues(Input *input, Random *random) {
    LaddersBoard board = {input, random, .ladders_left = 1, .snakes_left = LADDERS_MAX_EACH};
    int heads = random_between(random, 2, 5);
    int first = 2 + heads + random_edgy(random, 0, 30);
    add_heads(&board, first, heads, first - heads);
    board.snakes_left = 0;
    ladders_fill(&board, SHORT_LADDER);
}

// Each ladder starts one roll after the last and saves a roll, so none can be overlooked.
static void target_ladder_chains(Input *input, Random *random) {
    LaddersBoard board = board_of_any_counts(input, random, 5, 1);
    int rise = random_between(random, 1, 8);
    for (int cell = LADDERS_START; cell < LADDERS_GOAL - 1 && board.ladders_left > 0;) {
        int foot = cell + random_edgy(random, 1, LADDERS_MAX_ROLL);
        cell = foot + random_between(random, 1, rise);
        ladders_try_jump(&board, foot, cell);
    }
    ladders_fill(&board, SHORT_LADDER);
}

// Each snake drops the piece just behind the next one's head, and the last at a ladder's foot.
static void target_snake_chains(Input *input, Random *random) {
    LaddersBoard board = {input, random, .ladders_left = 2, .snakes_left = LADDERS_MAX_EACH};
    int snakes = random_between(random, 1, 6);
    int cell = random_between(random, 48, 70);
    ladders_try_jump(&board, random_between(random, 2, 7), cell);
    for (int last = cell; snakes > 0; snakes--, last = cell) {
        cell -= random_between(random, 2, 4);
        ladders_try_jump(&board, last + 1, cell);
    }
    ladders_try_jump(&board, cell + 1, random_between(random, 94, 99));
}

// Heads on the farthest cells of every roll make the longest games, with the most tied routes.
static void target_large_answers(Input *input, Random *random) {
    LaddersBoard board = {input, random, .ladders_left = 1,
                          .snakes_left = random_edgy(random, 8, LADDERS_MAX_EACH)};
    int most_heads = random_between(random, 1, 3);
    int longest_fall = random_edgy(random, 1, 40);
    ladders_try_jump(&board, 2, 3);
    for (int cell = LADDERS_START; board.snakes_left > 0 && cell < 90;) {
        int heads = random_between(random, 1, most_heads);
        cell += LADDERS_MAX_ROLL - heads;
        add_heads(&board, cell + 1, heads, cell + 1 - longest_fall * heads);
    }
}

// Only sixes reach a long ladder in time, and a jump that cannot be declined lies on one of them.
static void target_jumps_in_the_way(Input *input, Random *random) {
    LaddersBoard board = board_of_any_counts(input, random, 2, 2);
    int rolls = random_between(random, 2, 6);
    int foot = LADDERS_START + LADDERS_MAX_ROLL * rolls;
    int obstacle = LADDERS_START + LADDERS_MAX_ROLL * random_between(random, 1, rolls - 1);
    ladders_try_jump(&board, foot, random_between(random, 80, 99));
    bool is_ladder = random_chance(random, 50);
    ladders_try_jump(&board, obstacle,
                     is_ladder ? random_between(random, foot + 1, 60)
                               : random_between(random, 2, obstacle - 1));
    ladders_fill(&board, SHORT_LADDER);
}

static void describe_winner(const Input *input, const State *state, Winner *winner) {
    if (!state->visited[LADDERS_GOAL]) {
        return;
    }
    *winner = (Winner){WINNER_SQUARES, .stage_count = state->distance[LADDERS_GOAL] + 1,
                       .last_square = LADDERS_GOAL};
    for (int stage = 0; stage < winner->stage_count; stage++) {
        winner->squares[stage] = state->route[stage];
    }
    // A program may go on where the right run stops.
    State whole = *state;
    while (whole.queue_front < whole.queue_back) {
        ladders_expand(input, &whole, whole.queue[whole.queue_front++]);
    }
    int taken_at[LADDERS_GOAL + 1] = {0};
    for (int place = 0; place < state->queue_front; place++) {
        taken_at[state->queue[place]] = place + 1;
    }
    for (int cell = 0; cell <= LADDERS_GOAL; cell++) {
        SquareDistance *distance = &winner->distances[cell];
        distance->moves = whole.visited[cell] ? whole.distance[cell] : NOT_REACHED;
        distance->step = state->visited[cell] ? taken_at[state->came_from[cell]] : NOT_REACHED;
        winner->distances[input->jump_to[cell]].is_jump = true;
    }
}

DEFINE_JUDGING(ladders, .seconds = 1, .megabytes = 512, .boundary = boundary,
               .boundary_count = 2 * 2 * 10,
               .targeted = {target_uniform, target_needed_snakes, target_blocked_runs,
                            target_forced_rolls, target_ladder_chains, target_long_queues,
                            target_large_answers, target_snake_chains, target_jumps_in_the_way},
               .mistakes = ladders_mistakes, .winner = describe_winner);

// Sets up one situation that matters, then fills the board at random around it.
#include "ladders.h"

void ladders_try_jump(LaddersBoard *board, int from, int to) {
    int *left = from < to ? &board->ladders_left : &board->snakes_left;
    int low = smaller(from, to);
    int high = larger(from, to);
    if (*left == 0 || low == high || low <= LADDERS_START || high >= LADDERS_GOAL ||
        board->used[from] || board->used[to]) {
        return;
    }
    --*left;
    board->used[from] = board->used[to] = true;

    // At a random place in the list, so that the order does not show the best route.
    Jumps *jumps = &board->input->jumps;
    int picked = random_between(board->random, 0, jumps->count);
    jumps_add(jumps, jumps->at[picked]);
    jumps->at[picked] = (Jump){from, to};
    ladders_apply_jumps(board->input);
}

static int any_roll(LaddersBoard *board) {
    return random_between(board->random, 1, LADDERS_MAX_ROLL);
}

// Up a ladder, down a snake to the foot of a better ladder, and up again.
static void add_useful_snake(LaddersBoard *board) {
    int first_top = random_between(board->random, 45, 65);
    int tail = random_between(board->random, 22, 36);
    int second_top = random_between(board->random, 88, 99);
    ladders_try_jump(board, LADDERS_START + any_roll(board), first_top);
    ladders_try_jump(board, first_top + any_roll(board), tail);
    ladders_try_jump(board, tail + any_roll(board), second_top);
}

// Snake heads side by side, which leave few rolls to choose from or none.
static void add_adjacent_heads(LaddersBoard *board) {
    int first_head = random_between(board->random, 8, 94);
    int heads = random_between(board->random, 3, LADDERS_MAX_ROLL);
    for (int head = first_head; head < first_head + heads; head++) {
        ladders_try_jump(board, head, random_between(board->random, 2, first_head - 1));
    }
}

static void add_shortcut(LaddersBoard *board) {
    int foot = LADDERS_START + any_roll(board);
    ladders_try_jump(board, foot, LADDERS_GOAL - any_roll(board));
}

void ladders_fill(LaddersBoard *board, int longest_ladder) {
    while (board->ladders_left + board->snakes_left > 0) {
        int low = random_between(board->random, 2, 98);
        if (board->ladders_left > 0) {
            ladders_try_jump(board, low, low + random_between(board->random, 1, longest_ladder));
        } else {
            ladders_try_jump(board, low + random_between(board->random, 1, 60), low);
        }
    }
}

void ladders_generate(Input *input, Sizing sizing, Random *random) {
    Dimension each = {1, 3, 3, 7, LADDERS_MAX_EACH};
    int ladder_count = pick_dimension(sizing, random, each);
    int snake_count = pick_dimension(sizing, random, each);
    do {
        *input = (Input){0};
        LaddersBoard board = {input, random, .ladders_left = ladder_count,
                              .snakes_left = snake_count};
        int kind = random_between(random, 1, 10);
        if (kind <= 6) {
            add_useful_snake(&board);
        } else if (kind <= 8) {
            add_adjacent_heads(&board);
        } else if (kind == 9) {
            add_shortcut(&board);
        }
        ladders_fill(&board, kind <= 8 ? random_between(random, 3, 30) : 97);
    } while (ladders_fewest_rolls(input) < 0);
}

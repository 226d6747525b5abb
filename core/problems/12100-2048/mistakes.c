#include "tiles.h"

#include <string.h>

// Slides a line of `side` cells towards its first.
typedef void Slide(uint8_t *line, int side);

static void pack(uint8_t *line, int side) {
    int count = 0;
    for (int place = 0; place < side; place++) {
        uint8_t tile = line[place];
        line[place] = 0;
        line[count] = tile;
        count += tile > 0;
    }
}

static void merge_if_equal(uint8_t *kept, uint8_t *removed) {
    if (*kept > 0 && *kept == *removed) {
        ++*kept;
        *removed = 0;
    }
}

static void merge_neighbours(uint8_t *line, int side) {
    for (int place = 1; place < side; place++) {
        merge_if_equal(&line[place - 1], &line[place]);
    }
}

static void slide_merging_onwards(uint8_t *line, int side) {
    pack(line, side);
    for (int place = 1; place < side; place++) {
        merge_if_equal(&line[place], &line[place - 1]);
    }
    pack(line, side);
}

static void slide_merging_both_ways(uint8_t *line, int side) {
    int count = 0;
    for (int place = 0; place < side; place++) {
        uint8_t tile = line[place];
        line[place] = 0;
        for (; count > 0 && line[count - 1] == tile; tile++) {
            line[--count] = 0;
        }
        line[count] = tile;
        count += tile > 0;
    }
}

static void slide_from_far_end(uint8_t *line, int side) {
    pack(line, side);
    for (int place = side - 1; place > 0; place--) {
        merge_if_equal(&line[place], &line[place - 1]);
    }
    pack(line, side);
}

static void slide_merging_one_pair(uint8_t *line, int side) {
    pack(line, side);
    for (int place = 1; place < side && line[place - 1] > 0; place++) {
        merge_if_equal(&line[place - 1], &line[place]);
        if (line[place] == 0) {
            break;
        }
    }
    pack(line, side);
}

static void slide_merging_first(uint8_t *line, int side) {
    merge_neighbours(line, side);
    pack(line, side);
}

static void slide_leaving_gaps(uint8_t *line, int side) {
    pack(line, side);
    merge_neighbours(line, side);
}

static void slide_merging_across(uint8_t *line, int side) {
    for (int place = 0; place < side; place++) {
        uint8_t *equal = memchr(line + place + 1, line[place], (size_t)(side - place - 1));
        if (equal) {
            merge_if_equal(&line[place], equal);
        }
    }
    pack(line, side);
}

static void slide_without_clearing(uint8_t *line, int side) {
    uint8_t slid[BOARD_MAX_SIDE];
    memcpy(slid, line, (size_t)side);
    slide_leaving_gaps(slid, side);
    pack(slid, side);
    for (int place = 0; place < side && slid[place] > 0; place++) {
        line[place] = slid[place];
    }
}

enum { UP = 1 << NORTH, RIGHT = 1 << EAST, DOWN = 1 << SOUTH, LEFT = 1 << WEST };
enum { EVERY_WAY = UP | RIGHT | DOWN | LEFT };

// How a search differs from the right one. The solver's short cuts hold only for the right moves.
typedef struct {
    Slide *slide;
    int right_directions; // in which `slide` is not used
    int missing_directions;
    bool chains;     // a move may do more than double a tile
    bool adds_tiles; // so their sum is no bound
    bool never_repeats;
    bool needs_merges; // it drops a move that only slides
    bool counts_merges_only;
} Flaw;

static void move_with(const Flaw *flaw, const TilesGrid *from, Direction direction, TilesGrid *to) {
    if (!flaw->slide || (flaw->right_directions >> direction & 1)) {
        tiles_move(from, direction, to);
        return;
    }
    int side = to->side = from->side;
    for (int index = 0; index < side; index++) {
        TilesLine line = tiles_line(side, direction, index);
        uint8_t tiles[BOARD_MAX_SIDE];
        for (int depth = 0; depth < side; depth++) {
            tiles[depth] = from->at[line.first + depth * line.stride];
        }
        flaw->slide(tiles, side);
        for (int depth = 0; depth < side; depth++) {
            to->at[line.first + depth * line.stride] = tiles[depth];
        }
    }
    tiles_recount(to);
}

// The largest tile that a move made, or 0. No count above that one has changed.
static int largest_merged(const TilesGrid *before, const TilesGrid *after) {
    int exponent = TILES_EXPONENTS - 1;
    while (exponent > 0 && after->counts[exponent] == before->counts[exponent]) {
        exponent--;
    }
    return exponent;
}

static bool may_beat(const Flaw *flaw, const TilesGrid *grid, int best, int moves) {
    if (flaw->adds_tiles || tiles_largest(grid) > best) {
        return moves > 0 && tiles_largest(grid) + moves > best;
    }
    return moves > 0 && tiles_may_reach(grid, best + 1, flaw->chains ? best : moves);
}

static void search(const Flaw *flaw, TilesPlan *plan, int made, TilesPlan *best) {
    TilesGrid *grid = &plan->grids[made];
    for (int direction = 0;
         direction < DIRECTION_COUNT && may_beat(flaw, grid, best->largest, TILES_MOVES - made);
         direction++) {
        bool repeats = made > 0 && plan->moves[made - 1] == (Direction)direction;
        if ((flaw->missing_directions >> direction & 1) || (flaw->never_repeats && repeats)) {
            continue;
        }
        plan->moves[made] = (Direction)direction;
        move_with(flaw, grid, (Direction)direction, grid + 1);
        if (flaw->needs_merges && largest_merged(grid, grid + 1) == 0) {
            continue;
        }
        plan->length = made + 1;
        plan->largest =
            flaw->counts_merges_only ? largest_merged(grid, grid + 1) : tiles_largest(grid + 1);
        if (plan->largest > best->largest) {
            *best = *plan;
        }
        // A move that changes nothing still separates two equal moves.
        if (flaw->never_repeats || tiles_differ(grid, grid + 1)) {
            search(flaw, plan, made + 1, best);
        }
    }
}

// The whole search is one step.
static bool step_with(Flaw flaw, State *state) {
    if (state->is_settled) {
        return tiles_step_within(TILES_MOVES, state);
    }
    TilesPlan plan = state->best;
    search(&flaw, &plan, 0, &state->best);
    state->is_settled = true;
    return true;
}

// In variant 0 a new tile merges only with those behind it, and in variant 1 with any.
static bool step_merging_twice(const Input *input, State *state, MistakeState *mistake) {
    Slide *slide = mistake->variant == 0 ? slide_merging_onwards : slide_merging_both_ways;
    return step_with((Flaw){slide, .chains = true}, state);
}

// The variant says which directions are wrong: the usual pair, one alone, the other pair, or all.
static const int WRONG_ENDS[] = {RIGHT | DOWN, RIGHT,       DOWN,      LEFT,
                                 UP,           LEFT | UP,   UP | DOWN, LEFT | RIGHT,
                                 RIGHT | UP,   LEFT | DOWN, EVERY_WAY};

static bool step_from_wrong_end(const Input *input, State *state, MistakeState *mistake) {
    return step_with(
        (Flaw){slide_from_far_end, .right_directions = EVERY_WAY - WRONG_ENDS[mistake->variant]},
        state);
}

enum { MERGES_FIRST, ONE_PAIR, GAPS, ACROSS, NO_CLEARING, NO_REPEATS, NO_SLIDES };

static bool step_flawed(const Input *input, State *state, MistakeState *mistake) {
    static const Flaw flaws[] = {
        [MERGES_FIRST] = {.slide = slide_merging_first},
        [ONE_PAIR] = {.slide = slide_merging_one_pair},
        [GAPS] = {.slide = slide_leaving_gaps},
        [ACROSS] = {.slide = slide_merging_across},
        [NO_CLEARING] = {.slide = slide_without_clearing, .adds_tiles = true},
        [NO_REPEATS] = {.never_repeats = true},
        [NO_SLIDES] = {.needs_merges = true},
    };
    return step_with(flaws[mistake->option], state);
}

static const int MISSING_DIRECTIONS[] = {RIGHT | DOWN, LEFT | UP, RIGHT, DOWN, LEFT, UP};

static bool step_missing_directions(const Input *input, State *state, MistakeState *mistake) {
    return step_with((Flaw){.missing_directions = MISSING_DIRECTIONS[mistake->variant]}, state);
}

// The best begins as 0 in variant 0, and as 2 in variant 1.
static bool step_counting_merges(const Input *input, State *state, MistakeState *mistake) {
    state->best.largest = state->is_settled ? state->best.largest : mistake->variant;
    return step_with((Flaw){.counts_merges_only = true}, state);
}

// A board that can move once always can again, so only one that starts stuck is never scored.
static bool step_scoring_full_depth(const Input *input, State *state, MistakeState *mistake) {
    bool can_move = false;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        TilesGrid moved;
        tiles_move(state->best.grids, (Direction)direction, &moved);
        can_move |= tiles_differ(state->best.grids, &moved);
    }
    bool stepped = tiles_step_within(TILES_MOVES, state);
    state->best.largest = can_move ? state->best.largest : 0;
    return stepped;
}

// The option is the number of moves.
static bool step_with_other_limit(const Input *input, State *state, MistakeState *mistake) {
    return tiles_step_within(mistake->option, state);
}

static bool step_up_to_2048(const Input *input, State *state, MistakeState *mistake) {
    bool has_won = tiles_value(state->best.largest) == 2048;
    return tiles_step_within(has_won ? 0 : TILES_MOVES, state);
}

static void play_on(TilesGrid *grid, const Direction *order, int moves) {
    int goal = tiles_largest(grid) + 1;
    for (int turn = 0; moves > 0 && turn < DIRECTION_COUNT && tiles_may_reach(grid, goal, goal);
         turn++) {
        TilesGrid before = *grid;
        tiles_move(&before, order[turn], grid);
        play_on(grid, order, moves - 1);
    }
}

// The search becomes one long game, of which only the end is shown. The variant is the order in
// which the directions are tried.
static bool step_never_restoring(const Input *input, State *state, MistakeState *mistake) {
    if (state->is_settled) {
        return false;
    }
    Direction order[] = {NORTH, EAST, SOUTH, WEST};
    order_directions(order, mistake->variant);
    play_on(state->best.grids, order, TILES_MOVES);
    state->best.largest = tiles_largest(state->best.grids);
    state->is_settled = true;
    return true;
}

#define NEEDS_SIX_MOVES "3/2 4 2/0 8 0/0 0 0"

const Mistake tiles_mistakes[] = {
    {"merged_across_tile", "3/2 4 2/0 0 0/0 0 0", .step = step_flawed, .option = ACROSS},
    {"merged_twice", NEEDS_SIX_MOVES, 2, .step = step_merging_twice},
    {"wrong_end", "3/8 2 4/2 0 2/0 0 0", COUNT_OF(WRONG_ENDS), .step = step_from_wrong_end},
    {"gap_blocks_merge", "3/0 2 0/2 0 2/0 2 0", .step = step_flawed, .option = MERGES_FIRST},
    {"one_merge_a_line", "4/2 0 0 4/4 0 0 0/4 0 2 8/8 0 0 0", .step = step_flawed,
     .option = ONE_PAIR},
    {"gap_left_open", "3/8 2 2/4 0 2/0 0 0", .step = step_flawed, .option = GAPS},
    {"old_tiles_remain", "2/2 0/0 0", .step = step_flawed, .option = NO_CLEARING},
    {"board_not_restored", "3/0 2 0/4 0 0/2 0 0", DIRECTION_ORDERS, .step = step_never_restoring},
    {"best_only_on_merge", "1/4", 2, .step = step_counting_merges},
    {"stuck_board_unscored", "1/2", .step = step_scoring_full_depth},
    {"no_repeats", "3/4 2 4/2 2 16/2 2 0", .step = step_flawed, .option = NO_REPEATS},
    {"slides_dropped", "2/2 0/0 2", .step = step_flawed, .option = NO_SLIDES},
    {"stops_at_2048", "2/1024 1024/1024 1024", .step = step_up_to_2048},
    {"direction_missing", "2/4 2/2 0", COUNT_OF(MISSING_DIRECTIONS),
     .step = step_missing_directions},
    {"four_moves", "3/2 4 2/8 0 0/0 0 0", .step = step_with_other_limit, .option = 4},
    {"six_moves", NEEDS_SIX_MOVES, .step = step_with_other_limit, .option = 6},
    {0},
};

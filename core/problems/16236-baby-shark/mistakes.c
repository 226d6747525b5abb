#include "shark.h"

// Order 0 is up, left, right, down, which students often expect to break ties correctly.
// Released variants are numbered this way, which is not that of order_directions.
static void queue_order(int index, Direction *order) {
    Direction unused[] = {NORTH, WEST, EAST, SOUTH};
    for (int count = DIRECTION_COUNT; count > 0; count--) {
        int pick = index % count;
        index /= count;
        *order++ = unused[pick];
        for (; pick + 1 < count; pick++) {
            unused[pick] = unused[pick + 1];
        }
    }
}

// The nearest fish, in `last_row` or above, that a queue would meet first.
static Cell first_met(const State *state, const Direction *order, int last_row) {
    Cell queue[BOARD_MAX_SIDE * BOARD_MAX_SIDE] = {0};
    flood_order(&state->distances, state->position, order, queue);
    int front = 0;
    while (!shark_is_nearest(state, queue[front]) || queue[front].row > last_row) {
        front++;
    }
    return queue[front];
}

enum { ANY_ROW, TOPMOST_ROW };

static bool step_by_queue(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = shark_step(input, state);
    if (state->outcome == SHARK_FOUND) {
        Direction order[DIRECTION_COUNT];
        queue_order(mistake->variant, order);
        int last_row = mistake->option == TOPMOST_ROW ? state->target.row : BOARD_MAX_SIDE;
        shark_aim(state, first_met(state, order, last_row));
    }
    return stepped;
}

// Of the nearest fish, takes the one with the least weighted sum of its row and column.
static bool step_by_sort_key(Cell weights, const Input *input, State *state) {
    bool stepped = shark_step(input, state);
    FOR_EACH_CELL(cell, &state->sea) {
        int excess = weights.row * (cell.row - state->target.row) +
                     weights.col * (cell.col - state->target.col);
        if (excess < 0 && shark_is_nearest(state, cell)) {
            shark_aim(state, cell);
        }
    }
    return stepped;
}

static bool step_columns_first(const Input *input, State *state, MistakeState *mistake) {
    return step_by_sort_key((Cell){1, BOARD_MAX_SIDE}, input, state);
}

// The variants prefer the bottom right, the top right and the bottom left.
static bool step_tie_reversed(const Input *input, State *state, MistakeState *mistake) {
    static const Cell weights[] = {
        {-BOARD_MAX_SIDE, -1}, {BOARD_MAX_SIDE, -1}, {-BOARD_MAX_SIDE, 1}};
    return step_by_sort_key(weights[mistake->variant], input, state);
}

// The 9 blocks a smaller shark and feeds a larger one. Some programs guard against one of the two.
enum { NINE_BLOCKS_AND_FEEDS, NINE_ONLY_BLOCKS, NINE_ONLY_FEEDS, NINE_VARIANTS };

// The 9 is written back after the first swim, as no earlier search is affected by it.
static bool step_leaving_nine(const Input *input, State *state, MistakeState *mistake) {
    bool is_first_swim = state->outcome == SHARK_FOUND && state->seconds == 0;
    bool stepped = shark_step(input, state);
    bool can_now_pass = state->outcome == SHARK_GREW && state->size == SHARK_ITSELF;
    Cell start = shark_find(&input->sea);
    if (mistake->variant == NINE_ONLY_FEEDS ? can_now_pass : is_first_swim) {
        BOARD_AT(&state->sea, start) = SHARK_ITSELF;
    } else if (mistake->variant == NINE_ONLY_BLOCKS && can_now_pass) {
        BOARD_AT(&state->sea, start) = SHARK_EMPTY;
    }
    return stepped;
}

static bool step_searching(Range passable, Range edible, const Input *input, State *state) {
    if (state->outcome == SHARK_FOUND || state->outcome == SHARK_STOPPED) {
        return shark_step(input, state);
    }
    shark_search(state, passable, edible);
    return true;
}

static bool step_blocked_by_equal(const Input *input, State *state, MistakeState *mistake) {
    int size = state->size;
    return step_searching(shark_passable(size - 1), shark_edible(size), input, state);
}

static bool step_eating_equal(const Input *input, State *state, MistakeState *mistake) {
    int size = state->size;
    return step_searching(shark_passable(size), shark_edible(size + 1), input, state);
}

#define ANY_CELL RANGE(SHARK_EMPTY, SHARK_ITSELF)

// Variant 0 swims through larger fish. Variant 1 knows which food it can reach, but not how far.
static bool step_measuring_straight(const Input *input, State *state, MistakeState *mistake) {
    const Board *sea = &state->sea;
    if (mistake->variant == 0) {
        return step_searching(ANY_CELL, shark_edible(state->size), input, state);
    }
    bool stepped = shark_step(input, state);
    if (state->outcome == SHARK_FOUND) {
        Board reached = state->distances;
        flood(sea, state->position, ANY_CELL, &state->distances);
        int least = INT16_MAX;
        FOR_EACH_CELL(cell, sea) {
            if (BOARD_AT(&reached, cell) != FLOOD_UNREACHED &&
                within(BOARD_AT(sea, cell), state->edible) &&
                BOARD_AT(&state->distances, cell) < least) {
                shark_aim(state, cell);
                least = shark_target_distance(state);
            }
        }
    }
    return stepped;
}

static bool step_waiting_for_all(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = shark_step(input, state);
    bool is_cut_off =
        state->outcome == SHARK_STOPPED && board_count(&state->sea, state->edible) > 0;
    return is_cut_off ? mistake_ends(mistake, ENDING_EXHAUSTS) : stepped;
}

static bool step_keeping_count(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = shark_step(input, state);
    state->eaten = state->outcome == SHARK_GREW ? state->size - 1 : state->eaten;
    return stepped;
}

static bool step_capping_size(const Input *input, State *state, MistakeState *mistake) {
    if (state->outcome == SHARK_FOUND && state->size == SHARK_LARGEST_FISH) {
        shark_swim(state);
        state->eaten++;
        return true;
    }
    return shark_step(input, state);
}

// A sum can jump past the size, and programs differ in what they do then.
enum { SUM_RESTARTS, SUM_CARRIES_OVER, SUM_MUST_BE_EXACT, SUM_VARIANTS };

static bool step_adding_sizes(const Input *input, State *state, MistakeState *mistake) {
    if (state->outcome != SHARK_FOUND) {
        return shark_step(input, state);
    }
    shark_swim(state);
    state->eaten += state->target_size;
    int surplus = state->eaten - state->size;
    if (surplus == 0 || (surplus > 0 && mistake->variant != SUM_MUST_BE_EXACT)) {
        shark_grow(state, mistake->variant == SUM_CARRIES_OVER ? surplus : 0);
    }
    return true;
}

const Mistake shark_mistakes[] = {
    {"first_found_taken", "3/3 9 0/1 0 1/0 0 1", DIRECTION_ORDERS, .step = step_by_queue,
     .option = ANY_ROW},
    {"column_not_compared", "3/3 9 0/1 0 1/0 0 1", DIRECTION_ORDERS, .step = step_by_queue,
     .option = TOPMOST_ROW},
    {"column_before_row", "3/9 0 0/0 1 1/1 0 0", .step = step_columns_first},
    {"tie_reversed", "3/9 0 0/0 1 1/1 0 0", 3, .step = step_tie_reversed},
    {"nine_left_behind", "2/9 1/1 3", NINE_VARIANTS, .step = step_leaving_nine},
    {"equal_fish_blocks", "2/9 2/2 1", .step = step_blocked_by_equal},
    {"equal_fish_eaten", "2/9 0/0 2", .step = step_eating_equal},
    {"larger_fish_ignored", "2/9 3/3 1", 2, .step = step_measuring_straight},
    {"waits_for_unreachable", "2/9 3/3 1", .step = step_waiting_for_all},
    {"count_not_reset", "3/9 0 0/0 0 1/1 1 3", .step = step_keeping_count},
    {"sizes_added_up", "3/9 0 0/0 1 1/1 2 3", SUM_VARIANTS, .step = step_adding_sizes},
    {"size_capped", "5/9 1 1 1 1/1 1 1 1 1/1 1 1 1 1/1 1 1 1 1/1 6 0 0 0",
     .step = step_capping_size},
    {0},
};

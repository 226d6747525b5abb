#include "ladders.h"

static int rolls_from(int cell) {
    return smaller(LADDERS_MAX_ROLL, LADDERS_GOAL - cell);
}

static void expand_avoiding_snakes(const Input *input, State *state, int cell) {
    for (int roll = 1; roll <= rolls_from(cell); roll++) {
        int landing = ladders_landing(input, cell + roll);
        if (landing >= cell + roll) {
            ladders_reach(state, cell, roll, landing);
        }
    }
}

static void expand_with_optional_jumps(const Input *input, State *state, int cell) {
    for (int roll = 1; roll <= rolls_from(cell); roll++) {
        ladders_reach(state, cell, roll, ladders_landing(input, cell + roll));
        ladders_reach(state, cell, roll, cell + roll);
    }
}

static void expand_jumping_once(const Input *input, State *state, int cell) {
    for (int roll = 1; roll <= rolls_from(cell); roll++) {
        int landing = ladders_landing(input, cell + roll);
        ladders_reach(state, cell, roll, state->visited[landing] ? cell + roll : landing);
    }
}

// The same, but the first use of a jump also marks its start.
static void expand_marking_jumps(const Input *input, State *state, int cell) {
    for (int roll = 1; roll <= rolls_from(cell); roll++) {
        int landing = ladders_landing(input, cell + roll);
        ladders_reach(state, cell, roll, state->visited[landing] ? cell + roll : landing);
        state->visited[cell + roll] = true;
    }
}

static void expand_paying_for_jumps(const Input *input, State *state, int cell) {
    if (input->jump_to[cell]) {
        ladders_reach(state, cell, 0, input->jump_to[cell]);
        return;
    }
    for (int roll = 1; roll <= rolls_from(cell); roll++) {
        ladders_reach(state, cell, roll, cell + roll);
    }
}

static void expand_without_six(const Input *input, State *state, int cell) {
    for (int roll = 1; roll <= rolls_from(cell) && roll < LADDERS_MAX_ROLL; roll++) {
        ladders_reach(state, cell, roll, ladders_landing(input, cell + roll));
    }
}

static void expand_greedily(const Input *input, State *state, int cell) {
    int best = 1;
    for (int roll = 2; roll <= rolls_from(cell); roll++) {
        if (ladders_landing(input, cell + roll) > ladders_landing(input, cell + best)) {
            best = roll;
        }
    }
    ladders_reach(state, cell, best, ladders_landing(input, cell + best));
}

// A sweep is a search that always takes the lowest cell, and never looks behind it.
static void expand_sweeping(const Input *input, State *state, int cell) {
    state->visited[LADDERS_GOAL] = state->distance[LADDERS_GOAL] > 0;
    for (int roll = 1; roll <= rolls_from(cell); roll++) {
        int landing = ladders_landing(input, cell + roll);
        if (landing <= cell) {
            continue;
        }
        ladders_reach(state, cell, roll, landing);
        if (state->distance[cell] + 1 < state->distance[landing]) {
            ladders_record_roll(state, cell, roll, landing);
        }
    }
    uint8_t *queue = state->queue;
    for (int slot = state->queue_front + 1; slot < state->queue_back; slot++) {
        for (int at = slot; at > state->queue_front && queue[at - 1] > queue[at]; at--) {
            uint8_t lower = queue[at];
            queue[at] = queue[at - 1];
            queue[at - 1] = lower;
        }
    }
    // The goal's count may still fall while any other cell waits.
    state->visited[LADDERS_GOAL] = queue[state->queue_front] == LADDERS_GOAL;
}

enum { NO_SNAKES, OPTIONAL_JUMPS, PAID_JUMPS, NO_SIX, GREEDY, SWEEP, JUMPS_ONCE };

// A second variant has the entry after its option's. Where its own rules never reach the goal, a
// program may print anything but the answer.
static bool step_expanding(const Input *input, State *state, MistakeState *mistake) {
    static LaddersExpand *const expansions[] = {[NO_SNAKES] = expand_avoiding_snakes,
                                                [OPTIONAL_JUMPS] = expand_with_optional_jumps,
                                                [PAID_JUMPS] = expand_paying_for_jumps,
                                                [NO_SIX] = expand_without_six,
                                                [GREEDY] = expand_greedily,
                                                [SWEEP] = expand_sweeping,
                                                [JUMPS_ONCE] = expand_jumping_once,
                                                [JUMPS_ONCE + 1] = expand_marking_jumps};
    bool stepped = ladders_step_by(expansions[mistake->option + mistake->variant], input, state);
    if (ladders_search_over(state) && !state->visited[LADDERS_GOAL]) {
        mistake->ending = ENDING_FAILS;
    }
    return stepped;
}

// A search that stops on taking the goal off the queue first rolls from every cell ahead of it.
static bool step_past_the_goal(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = ladders_step(input, state);
    for (int slot = 0; state->visited[LADDERS_GOAL] && state->queue[slot] != LADDERS_GOAL; slot++) {
        if (rolls_from(state->queue[slot]) < LADDERS_MAX_ROLL) {
            mistake->ending = ENDING_CRASHES;
        }
    }
    return stepped;
}

static void start_off_the_board(const Input *input, State *state, MistakeState *mistake) {
    ladders_enqueue(state, 0);
}

static void misread_without_snakes(Input *input, MistakeState *mistake) {
    for (int cell = LADDERS_START; cell <= LADDERS_GOAL; cell++) {
        input->jump_to[cell] = input->jump_to[cell] > cell ? input->jump_to[cell] : 0;
    }
}

// The copies of each cell that wait in the queue, all the same number of rolls from the start.
typedef struct {
    int64_t copies[LADDERS_GOAL + 1];
} Level;

typedef enum { MARKS_NOTHING, MARKS_LANDINGS, MARKS_AND_TESTS_LANDINGS } Marking;

static Level next_level(const Input *input, const Level *level, Marking marking, bool *visited) {
    Level next = {{0}};
    for (int cell = LADDERS_START; cell < LADDERS_GOAL; cell++) {
        for (int roll = 1; level->copies[cell] > 0 && roll <= rolls_from(cell); roll++) {
            int landing = ladders_landing(input, cell + roll);
            bool is_unchecked = marking == MARKS_NOTHING ||
                                (marking == MARKS_LANDINGS && input->jump_to[cell + roll]);
            next.copies[landing] += is_unchecked ? level->copies[cell] : !visited[landing];
            visited[landing] = true;
        }
    }
    return next;
}

// How many entries the queue takes to get as many rolls deep as the right search has.
static int64_t count_queued(const Input *input, const State *state, Marking marking) {
    int depth = state->distance[state->queue[state->queue_back - 1]];
    const int64_t most_counted = INT64_C(1000000000000);
    bool visited[LADDERS_GOAL + 1] = {[LADDERS_START] = true};
    Level level = {{[LADDERS_START] = 1}};
    int64_t total = 1;
    for (int rolls = 0; rolls < depth; rolls++) {
        level = next_level(input, &level, marking, visited);
        for (int cell = LADDERS_START; cell <= LADDERS_GOAL; cell++) {
            total += level.copies[cell];
        }
        if (total >= most_counted) {
            return most_counted;
        }
    }
    return total;
}

static int64_t count_with_unchecked_jumps(const Input *input, const State *state, bool mistaken) {
    return count_queued(input, state, mistaken ? MARKS_LANDINGS : MARKS_AND_TESTS_LANDINGS);
}

static int64_t count_with_no_marks(const Input *input, const State *state, bool mistaken) {
    return count_queued(input, state, mistaken ? MARKS_NOTHING : MARKS_AND_TESTS_LANDINGS);
}

#define USEFUL_SNAKE "2 1/4 53/40 88/54 34"
#define SNAKE_IN_THE_WAY "1 1/25 79/7 5"
#define NEARLY_EMPTY "1 1/2 3/5 4"
#define QUEUE_LIMITS .safe = 10000, .fatal = 4000000000, ENDING_EXHAUSTS

const Mistake ladders_mistakes[] = {
    {"never_take_snakes", USEFUL_SNAKE, .step = step_expanding, .option = NO_SNAKES},
    {"jump_end_unchecked", "1 3/98 99/5 2/6 3/7 4",
     .resource = {count_with_unchecked_jumps, QUEUE_LIMITS}},
    {"no_visited", NEARLY_EMPTY, .resource = {count_with_no_marks, QUEUE_LIMITS}},
    {"forward_dp", USEFUL_SNAKE, .step = step_expanding, .option = SWEEP},
    {"jump_optional", SNAKE_IN_THE_WAY, .step = step_expanding, .option = OPTIONAL_JUMPS},
    {"greedy_farthest", "2 1/37 96/4 54/10 7", .step = step_expanding, .option = GREEDY},
    {"stand_on_used_jump", SNAKE_IN_THE_WAY, 2, .step = step_expanding, .option = JUMPS_ONCE},
    {"snakes_ignored", SNAKE_IN_THE_WAY, .misread = misread_without_snakes},
    {"jump_costs_a_roll", "1 1/22 78/8 5", .step = step_expanding, .option = PAID_JUMPS},
    {"no_bound_check", NEARLY_EMPTY, .step = step_past_the_goal},
    {"start_at_zero", "1 1/7 47/61 40", .start = start_off_the_board},
    {"die_one_to_five", NEARLY_EMPTY, .step = step_expanding, .option = NO_SIX},
    {0},
};

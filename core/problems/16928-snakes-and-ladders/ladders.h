// 16928 Snakes and Ladders. A "jump" is either.
#ifndef SNAKEDICE_LADDERS_H
#define SNAKEDICE_LADDERS_H

#include "judge/judging.h"

enum {
    LADDERS_START = 1,
    LADDERS_GOAL = 100,
    LADDERS_MAX_ROLL = 6,
    LADDERS_MAX_EACH = 15,
    LADDERS_ACCEPTED_EACH = 100 // more than the statement's are played, with a warning
};

typedef struct {
    int from;
    int to;
} Jump;

typedef struct {
    int count;
    Jump at[LADDERS_ACCEPTED_EACH];
} Jumps;

struct Input {
    Jumps ladders;
    Jumps snakes;

    // Reading works these out.
    Jumps jumps;                       // both lists without repeats, so at most one from each cell
    uint8_t jump_to[LADDERS_GOAL + 1]; // 0 where no jump starts
};

struct State {
    // The search: a step takes one cell off the queue.
    bool visited[LADDERS_GOAL + 1];
    uint8_t distance[LADDERS_GOAL + 1];
    uint8_t came_from[LADDERS_GOAL + 1];
    uint8_t came_by_roll[LADDERS_GOAL + 1];
    uint8_t queue[LADDERS_GOAL + 1]; // enough, because a cell is queued at most once
    int queue_front;
    int queue_back;

    // Then a step plays one roll of the winning route.
    uint8_t route[LADDERS_GOAL]; // where the piece stands after 0, 1, 2... rolls
    int rolls_played;
};

static inline void jumps_add(Jumps *jumps, Jump jump) {
    jumps->at[jumps->count++] = jump;
}

// After a change to `jumps`, makes the other members agree with it.
void ladders_apply_jumps(Input *input);

// One jump a roll, even if another starts where it ends.
static inline int ladders_landing(const Input *input, int cell) {
    return input->jump_to[cell] ? input->jump_to[cell] : cell;
}

static inline bool ladders_search_over(const State *state) {
    return state->visited[LADDERS_GOAL] || state->queue_front == state->queue_back;
}

// The phase of the search that tries every roll from one cell.
typedef void LaddersExpand(const Input *input, State *state, int cell);
void ladders_expand(const Input *input, State *state, int cell);
bool ladders_step_by(LaddersExpand *expand, const Input *input, State *state);

// Records the roll and queues its landing, unless that cell was reached before.
void ladders_reach(State *state, int from, int roll, int landing);
void ladders_record_roll(State *state, int from, int roll, int landing);
void ladders_enqueue(State *state, int cell);

// A board that is being generated.
typedef struct {
    Input *input;
    Random *random;
    bool used[LADDERS_GOAL + 1];
    int ladders_left;
    int snakes_left;
} LaddersBoard;

// Does nothing where the jump would break a guarantee or exceed a count.
void ladders_try_jump(LaddersBoard *board, int from, int to);

// Adds the jumps that are left at random. Short ladders keep the game long, and let a route that
// was added on purpose stay the best.
void ladders_fill(LaddersBoard *board, int longest_ladder);

// -1 if the goal is out of reach.
int ladders_fewest_rolls(const Input *input);

DECLARE_PROBLEM(ladders);

#endif

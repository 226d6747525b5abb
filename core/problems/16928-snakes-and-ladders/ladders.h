// 16928 Snakes and Ladders. A "jump" is either.
#ifndef SNAKEDICE_LADDERS_H
#define SNAKEDICE_LADDERS_H

#include "judge/judging.h"

enum {
    LADDERS_START = 1,
    LADDERS_GOAL = 100,
    LADDERS_MAX_ROLL = 6,
    LADDERS_MAX_EACH = 15,
    LADDERS_HELD_EACH = 100 // more than the statement's are played, with a warning
};

struct Input {
    uint8_t jump_to[LADDERS_GOAL + 1]; // 0 where no jump starts
    uint8_t starts[LADDERS_GOAL];      // in the order written
    int jump_count;
};

struct State {
    // Act one, the search: a step takes one cell off the queue.
    bool visited[LADDERS_GOAL + 1];
    uint8_t distance[LADDERS_GOAL + 1];
    uint8_t came_from[LADDERS_GOAL + 1];
    uint8_t came_by_roll[LADDERS_GOAL + 1];
    uint8_t queue[LADDERS_GOAL + 1]; // enough, because a cell is queued at most once
    int queue_front;
    int queue_back;

    // Act two: a step plays one roll of the winning route.
    uint8_t route[LADDERS_GOAL]; // where the piece stands after 0, 1, 2... rolls
    int rolls_played;
};

// No jump may start on `from` yet.
static inline void ladders_add_jump(Input *input, int from, int to) {
    input->jump_to[from] = (uint8_t)to;
    input->starts[input->jump_count++] = (uint8_t)from;
}

// How many ladders there are, or how many snakes.
int ladders_count(const Input *input, bool ladders);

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
    Random *random;
    Input input;
    bool used[LADDERS_GOAL + 1];
    int ladders_left;
    int snakes_left;
} LaddersBoard;

// Does nothing where the jump would break a guarantee or exceed a count.
void ladders_try_jump(LaddersBoard *board, int from, int to);

// Adds the jumps that are left at random. Short ladders keep the game long, and let a planted
// route stay the best.
void ladders_fill(LaddersBoard *board, int longest_ladder);

extern const Problem ladders_problem;
extern const Mistake ladders_mistakes[];

// -1 if the goal is out of reach.
int ladders_fewest_rolls(const Input *input);

void ladders_read(Reader *reader, Input *input);
Message ladders_narrate(const Input *input, const State *state);
const char *ladders_mark(const State *state);
void ladders_view_setup(const Input *input, View *view);
void ladders_view_state(const Input *input, const State *state, View *view);
void ladders_write(const Input *input, Text *out);
void ladders_generate(Sizing sizing, Random *random, Text *out);
EditResult ladders_edit(Input *input, const State *state, const Edit *edit, Text *out);

#endif

// 16928 Snakes and Ladders. A "jump" is either.
#ifndef SNAKEDICE_LADDERS_H
#define SNAKEDICE_LADDERS_H

#include "base/judging.h"

enum {
    LADDERS_START = 1,
    LADDERS_GOAL = 100,
    LADDERS_MAX_ROLL = 6,
    LADDERS_MAX_EACH = 15,
    LADDERS_HELD_EACH = 100 // more than the statement's are played, with a warning
};

typedef struct {
    uint8_t jump_to[LADDERS_GOAL + 1]; // 0 where no jump starts
    uint8_t starts[LADDERS_GOAL];      // in the order written
    int jump_count;
} LaddersInput;

typedef struct {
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
} LaddersState;

// No jump may start on `from` yet.
static inline void ladders_add_jump(LaddersInput *input, int from, int to) {
    input->jump_to[from] = (uint8_t)to;
    input->starts[input->jump_count++] = (uint8_t)from;
}

// How many ladders there are, or how many snakes.
int ladders_count(const LaddersInput *input, bool ladders);

// One jump a roll, even if another starts where it ends.
static inline int ladders_landing(const LaddersInput *input, int cell) {
    return input->jump_to[cell] ? input->jump_to[cell] : cell;
}

static inline bool ladders_search_over(const LaddersState *state) {
    return state->visited[LADDERS_GOAL] || state->queue_front == state->queue_back;
}

// The phase of the search that tries every roll from one cell.
typedef void LaddersExpand(const LaddersInput *input, LaddersState *state, int cell);
void ladders_expand(const LaddersInput *input, LaddersState *state, int cell);
bool ladders_step_by(LaddersExpand *expand, const LaddersInput *input, LaddersState *state);

// Records the roll and queues its landing, unless that cell was reached before.
void ladders_reach(LaddersState *state, int from, int roll, int landing);
void ladders_record_roll(LaddersState *state, int from, int roll, int landing);
void ladders_enqueue(LaddersState *state, int cell);

// A board that is being generated.
typedef struct {
    Random *random;
    LaddersInput input;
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
int ladders_fewest_rolls(const LaddersInput *input);

void ladders_read(Reader *reader, void *input_memory);
Message ladders_narrate(const void *input_memory, const void *state_memory);
const char *ladders_mark(const void *state_memory);
void ladders_view_setup(const void *input_memory, Json *json);
void ladders_view_state(const void *input_memory, const void *state_memory, Json *json);
void ladders_write(const LaddersInput *input, Text *out);
void ladders_generate(Sizing sizing, Random *random, Text *out);
EditResult ladders_edit(void *input_memory, const void *state_memory, const Edit *edit, Text *out);

#endif

// 21609 Shark Middle School. A round takes five steps, one for each phase.
#ifndef SNAKEDICE_RAINBOW_H
#define SNAKEDICE_RAINBOW_H

#define BOARD_MAX_SIDE 20
#include "base/board.h"
#include "judge/judging.h"

enum { BLOCK_NONE = -2, BLOCK_BLACK, BLOCK_RAINBOW }; // the colours follow
enum { RAINBOW_MAX_COLOURS = 5, RAINBOW_MAX_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE };

struct Input {
    int colours;
    Board board;
};

// What groups are compared by, in order. The greater wins each.
typedef enum { KEY_SIZE, KEY_RAINBOWS, KEY_ROW, KEY_COL, KEY_COUNT } GroupKey;

typedef struct {
    int16_t keys[KEY_COUNT]; // the row and the column are its anchor's
    int16_t first_member;
} Group;

typedef enum {
    RAINBOW_START,
    RAINBOW_CHOOSE,
    RAINBOW_REMOVE,
    RAINBOW_FALL,
    RAINBOW_TURN,
    RAINBOW_FALL_AGAIN,
    RAINBOW_END
} RainbowPhase;

struct State {
    RainbowPhase phase;
    int round;
    int score;
    int quarters; // of the last turn, clockwise
    Board board;
    Board before; // the last removal or turn
    Board fell;   // how far the block on each cell came in the last fall

    // Of this round. A rainbow block is a member of at most one group of each colour.
    int chosen;
    int group_count;
    int member_count;
    Group groups[RAINBOW_MAX_CELLS];
    struct {
        uint8_t row, col;
    } members[RAINBOW_MAX_COLOURS * RAINBOW_MAX_CELLS];
};

static inline Cell rainbow_anchor(const Group *group) {
    return (Cell){group->keys[KEY_ROW], group->keys[KEY_COL]};
}

static inline Cell rainbow_member(const State *state, const Group *group, int index) {
    int place = group->first_member + index;
    return (Cell){state->members[place].row, state->members[place].col};
}

// The first key in which they differ, or the last.
GroupKey rainbow_deciding_key(const Group *first, const Group *second);
bool rainbow_beats(const Group *first, const Group *second);

// Floods `board` from a coloured block that no earlier one reached. If that gives a group, it is
// added, and chosen if it is the best so far.
void rainbow_add_group(State *state, const Board *board, Cell anchor, Board *marks);

// The best of the groups that were not chosen, or NULL.
const Group *rainbow_runner_up(const State *state);

// Draws boards of the input's size and colours, until `key` or a later one decides the first choice
// or the tries run out.
void rainbow_fill(Input *input, GroupKey key, Random *random);

DECLARE_PROBLEM(rainbow);

#endif

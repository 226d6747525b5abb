// 20061 Monominodomino 2. Green and blue are each a zone of six lines, counted from red, and four
// lanes. Green's lines are its rows, and blue's are its columns.
#ifndef SNAKEDICE_DOMINO_H
#define SNAKEDICE_DOMINO_H

#include "judge/judging.h"

enum { DOMINO_MAX_BLOCKS = 10000, DOMINO_LANES = 4, DOMINO_LINES = 6, DOMINO_PALE_LINES = 2 };
enum { DOMINO_SINGLE = 1, DOMINO_WIDE, DOMINO_TALL };
enum { DOMINO_GREEN, DOMINO_BLUE, DOMINO_ZONES };

typedef struct {
    uint8_t kind, row, col;
} Block;

struct Input {
    int count;
    Block blocks[DOMINO_MAX_BLOCKS];
};

// A set of a zone's cells, four bits for each line.
typedef uint32_t Tiles;

enum { DOMINO_FIRST_LINE = 0xF, DOMINO_FIRST_LANE = 0x111111, DOMINO_ALL_CELLS = 0xFFFFFF };

typedef struct {
    Tiles tiles;
    Tiles before;  // the last step
    Tiles removed; // the full lines that were last taken out
    int points;
} Zone;

typedef enum {
    DOMINO_START,
    DOMINO_PLACE,
    DOMINO_SLIDE,
    DOMINO_SCORE,
    DOMINO_SHIFT,
    DOMINO_OVERFLOW,
    DOMINO_END
} DominoPhase;

struct State {
    DominoPhase phase;
    int placed;
    Zone zones[DOMINO_ZONES];
};

static inline Tiles domino_tile(int line, int lane) {
    return 1U << (line * DOMINO_LANES + lane);
}

static inline Tiles domino_line(int line) {
    return (Tiles)DOMINO_FIRST_LINE << (line * DOMINO_LANES);
}

static inline int domino_count(Tiles tiles) {
    return __builtin_popcount(tiles);
}

static inline Tiles domino_full_lines(Tiles tiles) {
    Tiles pairs = tiles & tiles >> 1;
    return (pairs & pairs >> 2 & DOMINO_FIRST_LANE) * DOMINO_FIRST_LINE;
}

static inline int domino_pale_lines(Tiles tiles) {
    return ((tiles & domino_line(0)) != 0) + ((tiles & domino_line(1)) != 0);
}

static inline int domino_score(const State *state) {
    return state->zones[DOMINO_GREEN].points + state->zones[DOMINO_BLUE].points;
}

static inline int domino_tile_count(const State *state) {
    return domino_count(state->zones[DOMINO_GREEN].tiles) +
           domino_count(state->zones[DOMINO_BLUE].tiles);
}

// The block as it enters a zone, from line 0.
Tiles domino_shape(Block block, int zone);

// Where a shape comes to rest.
Tiles domino_slid(Tiles shape, Tiles tiles);

// The farthest place with room for a shape, whether or not it can get there.
Tiles domino_farthest_room(Tiles shape, Tiles tiles);

// The tiles once whole lines have closed up on those that were removed.
Tiles domino_shifted(Tiles tiles, Tiles removed);

DominoPhase domino_next_phase(const Input *input, const State *state);
void domino_play(const Input *input, State *state, DominoPhase phase);

// Whether the last block has been played out, or there has been none.
bool domino_is_settled(const Input *input, const State *state);

// Goes to the end of the next block, and returns how many steps that took.
int domino_play_block(const Input *input, State *state);

// Moves a block that sticks out of red back into it.
Block domino_fitted(Block block);

// Chooses the blocks of an input whose count is set, each as the best of `tries`.
void domino_fill(Input *input, int tries, Random *random);

DECLARE_PROBLEM(domino);

#endif

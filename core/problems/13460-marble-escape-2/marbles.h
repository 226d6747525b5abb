// 13460 Marble Escape 2. A step of the search takes one position from the queue and tries its four
// tilts. The winning tilts are then played, one a step.
#ifndef SNAKEDICE_MARBLES_H
#define SNAKEDICE_MARBLES_H

#define BOARD_MAX_SIDE 10
#include "base/bits.h"
#include "judge/judging.h"

enum { MARBLES_EMPTY, MARBLES_WALL, MARBLES_HOLE, MARBLES_RED, MARBLES_BLUE };
enum { MARBLES_MIN_SIDE = 3, MARBLES_MOST_TILTS = 10 };
enum { MARBLES_INNER_CELLS = BITS_SIDE * BITS_SIDE };

struct Input {
    Board board;
};

// A marble that has dropped is on the hole's cell.
typedef struct {
    Cell red;
    Cell blue;
} Marbles;

// Small, so that a queue of every pair of cells fits the state.
typedef struct {
    uint8_t red; // its place among the inner cells
    uint8_t blue;
    uint8_t tilts;
    uint8_t last_tilt;
    uint16_t parent;
} Position;

typedef enum { TILT_QUEUED, TILT_SEEN, TILT_BLUE_DROPS, TILT_WINS, TILT_UNTRIED } TiltVerdict;

typedef struct {
    Direction direction;
    Marbles after;
    TiltVerdict verdict;
} Tilt;

typedef enum { MARBLES_SEARCHING, MARBLES_WON, MARBLES_CAPPED, MARBLES_STUCK } MarblesOutcome;

struct State {
    MarblesOutcome outcome;
    int front;
    int back;
    int tilts_played;
    Tilt tried[DIRECTION_COUNT];    // from the position last taken
    Bits seen[MARBLES_INNER_CELLS]; // for each cell of red, those of blue
    Position queue[MARBLES_INNER_CELLS * MARBLES_INNER_CELLS + 1]; // a win is put last
};

// The phases of the search.
typedef Marbles TiltRule(const Board *board, Marbles marbles, Direction direction);
typedef TiltVerdict VerdictRule(const Board *board, const State *state, Tilt tilt);
typedef struct {
    TiltRule *tilt;
    VerdictRule *classify;
    int most_tilts;
    Direction order[DIRECTION_COUNT];
} MarblesRules;

extern const MarblesRules MARBLES_RULES;
bool marbles_step_by(const MarblesRules *rules, const Input *input, State *state);

// Where one marble stops, with another standing on `other`.
Cell marbles_roll(const Board *board, Cell marble, Direction direction, Cell other);

// Whether the first is further along that way than the second.
bool marbles_leads(Cell first, Cell second, Direction direction);

static inline bool marbles_is_hole(const Board *board, Cell cell) {
    return BOARD_AT(board, cell) == MARBLES_HOLE;
}

static inline uint8_t marbles_place(Cell cell) {
    return (uint8_t)((cell.row - 1) * BITS_SIDE + cell.col - 1);
}

static inline Marbles marbles_at(Position position) {
    return (Marbles){{position.red / BITS_SIDE + 1, position.red % BITS_SIDE + 1},
                     {position.blue / BITS_SIDE + 1, position.blue % BITS_SIDE + 1}};
}

// The fewest tilts however many they are, or 0 if there is no way.
int marbles_fewest_tilts(const Input *input);

// Whether the hole and both marbles fit inside the walls.
static inline bool marbles_fit(const Board *board) {
    return (board->rows - 2) * (board->cols - 2) >= 3;
}

// Fills a board whose sides are set, so that it needs `tilts` tilts, or as near as a few tries get.
void marbles_fill(Input *input, int tilts, Random *random);

DECLARE_PROBLEM(marbles);

#endif

// 13460 Marble Escape 2. A step of the search takes one position from the queue and tries its four
// tilts. The winning tilts are then played, one a step.
#ifndef SNAKEDICE_MARBLES_H
#define SNAKEDICE_MARBLES_H

#include "base/bits.h"
#include "judge/judging.h"

#define MARBLES_SIGNS ".#ORB"
enum { MARBLES_EMPTY, MARBLES_WALL, MARBLES_HOLE, MARBLES_RED, MARBLES_BLUE };
enum { MARBLES_MIN_SIDE = 3, MARBLES_MAX_SIDE = BITS_SIDE + 2, MARBLES_MOST_TILTS = 10 };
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
typedef struct {
    Marbles (*tilt)(const Board *board, Marbles marbles, Direction direction);
    TiltVerdict (*weigh)(const Board *board, const State *state, Tilt tilt);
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

// Walls all round, and whichever of the hole and the marbles is missing on a free inner cell.
// Returns false if there is no room for them.
bool marbles_complete(Board *board);

// A board of those sides, made to need as nearly `tilts` tilts as some changes of cells can.
void marbles_write_needing(Cell sides, int tilts, Random *random, Text *out);

extern const BoardFormat MARBLES_FORMAT;
extern const Problem marbles_problem;
extern const Mistake marbles_mistakes[];

void marbles_read(Reader *reader, Input *input);
void marbles_write(const Board *board, Text *out);
Message marbles_narrate(const Input *input, const State *state);
const char *marbles_mark(const State *state);
void marbles_view_setup(const Input *input, View *view);
void marbles_view_state(const Input *input, const State *state, View *view);
void marbles_generate(Sizing sizing, Random *random, Text *out);
EditResult marbles_edit(Input *input, const State *state, const Edit *edit, Text *out);

#endif

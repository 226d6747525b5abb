// 21611 Wizard Shark and the Blizzard. The rules see only the line of marbles along the spiral.
// A place is an index into that line, and one less than the statement's number for its cell.
#ifndef SNAKEDICE_BLIZZARD_H
#define SNAKEDICE_BLIZZARD_H

#define BOARD_MAX_SIDE 49
#include "base/board.h"
#include "judge/judging.h"

enum { BLIZZARD_PLACES = BOARD_MAX_SIDE * BOARD_MAX_SIDE - 1, BLIZZARD_SPELLS = 100 };
enum { BLIZZARD_VALUES = 3, BLIZZARD_BURSTING_RUN = 4 };
enum { BLIZZARD_UP = 1, BLIZZARD_DOWN, BLIZZARD_LEFT, BLIZZARD_RIGHT };

typedef struct {
    int way;
    int reach;
} Spell;

struct Input {
    Board board;
    int spell_count;
    Spell spells[BLIZZARD_SPELLS];
};

// It may have gaps, which hold 0. Places from `length` on are empty, whatever they hold.
typedef struct {
    int length;
    int at[BLIZZARD_PLACES];
} Line;

typedef enum {
    BLIZZARD_START,
    BLIZZARD_STRIKE,
    BLIZZARD_PACK,
    BLIZZARD_BURST,
    BLIZZARD_GROUP,
    BLIZZARD_REWRITE,
    BLIZZARD_END
} BlizzardPhase;

struct State {
    BlizzardPhase phase;
    int spell; // from 1
    int wave;  // of bursts in this spell
    int score;
    int burst[BLIZZARD_VALUES];
    int gained; // by the last wave
    Line line;
    Line old; // as the step found it
};

static inline int blizzard_place_count(const Input *input) {
    return input->board.rows * input->board.rows - 1;
}

static inline Cell blizzard_centre(const Board *board) {
    return (Cell){board->rows / 2, board->rows / 2};
}

static inline Direction blizzard_direction(int way) {
    static const Direction directions[] = {NORTH, SOUTH, WEST, EAST};
    return directions[way - BLIZZARD_UP];
}

// Of the cell that is `distance` from the shark. Each lap is eight cells longer than the last.
static inline int blizzard_place_towards(int way, int distance) {
    static const int offsets[] = {3, -1, -3, 1};
    return (4 * distance + offsets[way - BLIZZARD_UP]) * distance - 1;
}

// The place after the run that starts at `first`.
static inline int blizzard_run_end(const Line *line, int first) {
    int end = first + 1;
    while (end < line->length && line->at[end] == line->at[first]) {
        end++;
    }
    return end;
}

// The line ends with the last marble.
void blizzard_read_line(const Board *board, Line *line);

// On a board whose sides are set. What does not fit is left out.
void blizzard_lay_line(Board *board, const Line *line);

// A step in which a wave bursts at most that many runs.
bool blizzard_step_with(const Input *input, State *state, int most_runs);

// Gives an input with its sizes set that many random spells and marbles. The higher `percent` is,
// the more the marbles mirror each other about those that the first spell strikes.
void blizzard_fill(Input *input, int marbles, int percent, Random *random);
void blizzard_draw_spells(Input *input, Random *random);

// A random value that is neither of these.
int blizzard_other_value(int first, int second, Random *random);

DECLARE_PROBLEM(blizzard);

#endif

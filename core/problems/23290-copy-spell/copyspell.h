// 23290 Wizard Shark and the Copy Spell. The input counts rows and columns from 1, a state from 0.
#ifndef SNAKEDICE_COPYSPELL_H
#define SNAKEDICE_COPYSPELL_H

#define BOARD_MAX_SIDE 4

#include "base/bits.h"
#include "judge/judging.h"

enum { COPYSPELL_SIDE = BOARD_MAX_SIDE, COPYSPELL_MAX_FISH = 10, COPYSPELL_MAX_ROUNDS = 100 };
enum { COPYSPELL_HEADINGS = 8, COPYSPELL_SMELL_ROUNDS = 2 };

// A round at most doubles the fish, so one that starts with a countable number cannot overflow.
enum { COPYSPELL_PROMISED = 1000000, COPYSPELL_COUNTABLE = 1000000000 };

// A path is a number whose digits in base 4 are its steps, so the least wins a tie.
enum { COPYSPELL_PATH_STEPS = 3, COPYSPELL_PATHS = 64 };

typedef struct {
    Cell cell;
    int heading;
} Fish;

struct Input {
    int count, rounds;
    Fish fish[COPYSPELL_MAX_FISH];
    Cell shark;
};

// How many fish each cell has of each heading, which is the statement's code less 1.
typedef struct {
    int at[COPYSPELL_SIDE][COPYSPELL_SIDE][COPYSPELL_HEADINGS];
} School;

typedef enum {
    COPYSPELL_START,
    COPYSPELL_NOTE,
    COPYSPELL_TURN,
    COPYSPELL_SWIM,
    COPYSPELL_PLAN,
    COPYSPELL_HUNT,
    COPYSPELL_FADE,
    COPYSPELL_COPY
} CopyspellPhase;

struct State {
    CopyspellPhase phase;
    int round, total, copies;
    Cell shark, hunt_start;
    School fish, noted;
    School earlier; // before the last phase that changed them
    int sense;      // of the turns, in eighths clockwise
    Board smell;    // how many more rounds it blocks
    Bits fresh;     // smells of this round
    Bits ended;     // smells that ended in this round
    Bits smelled;   // at any time
    uint64_t best;  // a bit for each path with the largest catch
    int caught;
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): `heading` is a name that is being declared
#define FOR_EACH_HEADING(heading) for (int heading = 0; heading < COPYSPELL_HEADINGS; heading++)

static inline Direction copyspell_direction(int heading) {
    return turned_by_eighths(WEST, heading);
}

static inline Direction copyspell_way(int path, int step) {
    static const Direction order[] = {NORTH, WEST, SOUTH, EAST};
    return order[path >> 2 * (COPYSPELL_PATH_STEPS - 1 - step) & 3];
}

static inline int copyspell_first_path(uint64_t paths) {
    return __builtin_ctzll(paths);
}

static inline int copyspell_count_in(const School *school, Cell cell) {
    int count = 0;
    FOR_EACH_HEADING(heading) {
        count += BOARD_AT(school, cell)[heading];
    }
    return count;
}

// A bit for each heading that leads from the cell to an open one.
unsigned copyspell_open_headings(const State *state, Cell cell);

// How many eighths a fish turns, or all eight if no heading is open.
int copyspell_count_turns(unsigned open, int heading, int sense);

// Returns false if the path leaves the grid.
bool copyspell_walk(Cell start, int path, Cell cells[COPYSPELL_PATH_STEPS]);

// `paths` has a bit for each that the shark may consider.
void copyspell_plan(State *state, uint64_t paths);
void copyspell_turn(State *state, int sense);
void copyspell_leave_smell(State *state, Cell cell);

// Plays the input's rounds for as long as they end with at most `most` fish, and returns how many
// did. `total` gets the fish after the last of those.
int copyspell_rounds_within(const Input *input, int most, int *total);

void copyspell_scatter(Input *input, int count, Random *random);

// Each sets the fish and the rounds: for nearly all the fish that are allowed, or all the rounds.
void copyspell_fill_crowded(Input *input, int count, Random *random);
void copyspell_fill_lasting(Input *input, int count, Random *random);

DECLARE_PROBLEM(copyspell);

#endif

// 16234 Population Movement. A day takes three steps: borders open, unions form, people move.
#ifndef SNAKEDICE_POPULATION_H
#define SNAKEDICE_POPULATION_H

#define BOARD_MAX_SIDE 50
#include "base/groups.h"
#include "judge/judging.h"

#include <stdlib.h>

enum { POPULATION_MAX_PEOPLE = 100, POPULATION_MAX_DAYS = 2000 };
enum { POPULATION_MAX_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE };

struct Input {
    Range gaps; // the differences that open a border
    Board people;
};

typedef enum {
    POPULATION_STARTED,
    POPULATION_OPENED,
    POPULATION_UNITED,
    POPULATION_MOVED,
    POPULATION_STOPPED
} PopulationPhase;

typedef struct {
    int size;
    int total;
} Union;

struct State {
    PopulationPhase phase;
    int days;
    Board people;

    // Of the present day. They are found when the borders open, and shown a step later.
    Board numbers; // of each country's union, from 1, or 0
    int union_count;
    Union unions[POPULATION_MAX_CELLS / 2];
    int member_count;
    Cell members[POPULATION_MAX_CELLS]; // union after union
};

static inline bool population_opens(int from, int to, Range gaps) {
    return within(abs(from - to), gaps);
}

static inline int population_average(Union joined) {
    return joined.total / joined.size;
}

// The phases of opening the borders. `population_unite` makes a union of the cells that a fill has
// put after the last member, unless there is only one. A day without a union ends the run.
void population_disband(State *state);
void population_unite(State *state, int size);
void population_announce(State *state);

static inline bool population_day_is_due(const State *state) {
    return state->phase == POPULATION_STARTED || state->phase == POPULATION_MOVED;
}

// It stops counting one day past the statement's limit.
int population_count_days(const Input *input);

// Each fills an input of this side. The corridor takes a day for each of its cells but the first.
void population_fill_corridor(Input *input, int side, Random *random);
void population_fill_lively(Input *input, int side, int wanted_days, Random *random);

// The two ends of `people` alternate, so that all borders are open or all are shut.
void population_fill_chequer(Input *input, int side, Range people);

DECLARE_PROBLEM(population);

#endif

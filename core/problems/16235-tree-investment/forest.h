// 16235 Tree Investment. The input's trees count their rows and columns from 1, and all else from
// 0.
#ifndef SNAKEDICE_FOREST_H
#define SNAKEDICE_FOREST_H

#define BOARD_MAX_SIDE 10

#include "base/board.h"
#include "judge/judging.h"

enum { FOREST_MAX_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE, FOREST_MAX_YEARS = 1000 };
enum { FOREST_MAX_SUPPLY = 100, FOREST_MAX_AGE = 10 };
enum { FOREST_FIRST_FOOD = 5, FOREST_SEEDING_AGE = 5 };

// Trees of 85 different ages would have eaten more than a cell gets in 1000 years.
enum { FOREST_MAX_GROUPS = 85 };

typedef struct {
    int row, col, age;
} Tree;

struct Input {
    int count, years;
    Board supply;
    Tree trees[FOREST_MAX_CELLS];
};

// A cell's trees of one age. Those that die in spring are a year younger, and stay until autumn.
typedef struct {
    int age, living, dead;
} AgeGroup;

typedef struct {
    int food;
    int food_before; // the last step
    int parents;     // in the last autumn
    int count;
    AgeGroup groups[FOREST_MAX_GROUPS]; // youngest first
} Plot;

typedef enum { FOREST_START, FOREST_SPRING, FOREST_SUMMER, FOREST_AUTUMN, FOREST_WINTER } Season;

struct State {
    Season season;
    int year;
    int living;
    int died, born;               // in this year
    Plot plots[FOREST_MAX_CELLS]; // row by row, with no gaps
};

static inline int forest_cells(const Input *input) {
    return input->supply.rows * input->supply.cols;
}

static inline int forest_index(const Input *input, Cell cell) {
    return cell.row * input->supply.cols + cell.col;
}

static inline Cell forest_cell_of(Tree tree) {
    return (Cell){tree.row - 1, tree.col - 1};
}

static inline bool forest_bears_seed(const AgeGroup *group) {
    return group->age % FOREST_SEEDING_AGE == 0;
}

// Ends a group's turn in spring, in which so many of it have eaten.
static inline void forest_grow(State *state, AgeGroup *group, int fed) {
    group->dead = group->living - fed;
    group->living = fed;
    group->age++;
    state->died += group->dead;
}

// A group's turn in spring.
void forest_feed(State *state, Plot *plot, AgeGroup *group);

// A step, in which `spring` gives every group of a cell its turn.
bool forest_step_with(const Input *input, State *state, void (*spring)(State *, Plot *));

// The cell that the step's sentence is about, or one that is off the field.
Cell forest_focus(const Input *input, const State *state);

// Fills a field of this side with supplies in a range, and with trees in `count` different cells.
void forest_fill(Input *input, int size, Range supplies, int count, Random *random);

DECLARE_PROBLEM(forest);

#endif

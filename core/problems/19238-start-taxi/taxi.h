// 19238 Start Taxi. A passenger takes four steps: the choice, the drive to the start, the ride and
// the refill. Passengers count from 0 here.
#ifndef SNAKEDICE_TAXI_H
#define SNAKEDICE_TAXI_H

#define BOARD_MAX_SIDE 20
#include "base/flood.h"
#include "judge/judging.h"

enum { TAXI_OPEN, TAXI_WALL };
enum { TAXI_MIN_SIDE = 2, TAXI_MAX_PASSENGERS = 400, TAXI_MAX_FUEL = 500000 };

// Its cells count from 1, as the input has them.
typedef struct {
    Cell start;
    Cell goal;
} Passenger;

struct Input {
    Board map;
    int count;
    int fuel;
    Cell taxi; // from 1
    Passenger passengers[TAXI_MAX_PASSENGERS];
};

typedef enum {
    TAXI_STARTED,
    TAXI_CHOSE,
    TAXI_FETCHED,
    TAXI_DELIVERED,
    TAXI_REFILLED,
    TAXI_FINISHED,
    // The rest are failures.
    TAXI_NOBODY_REACHED,
    TAXI_DRY_FETCHING,
    TAXI_GOAL_CUT_OFF,
    TAXI_DRY_RIDING
} TaxiPhase;

struct State {
    TaxiPhase phase;
    Cell position;
    int fuel;
    int served;
    int passenger; // the last one chosen
    int fetch_moves;
    int ride_moves;
    int refill;
    Board waiting;   // on each start, its passenger plus 1
    Board distances; // of the last search
};

static inline Cell taxi_from_zero(Cell stated) {
    return (Cell){stated.row - 1, stated.col - 1};
}

static inline Cell taxi_from_one(Cell cell) {
    return (Cell){cell.row + 1, cell.col + 1};
}

static inline Cell taxi_start_of(const Input *input, int passenger) {
    return taxi_from_zero(input->passengers[passenger].start);
}

static inline Cell taxi_goal_of(const Input *input, int passenger) {
    return taxi_from_zero(input->passengers[passenger].goal);
}

// The first of `count` passengers who starts on the cell, or else `count`.
static inline int taxi_passenger_on(const Input *input, Cell cell, int count) {
    int passenger = 0;
    while (passenger < count && !same_cell(taxi_start_of(input, passenger), cell)) {
        passenger++;
    }
    return passenger;
}

static inline void taxi_measure(const Input *input, Cell from, Board *distances) {
    flood(&input->map, from, RANGE(TAXI_OPEN, TAXI_OPEN), distances);
}

static inline bool taxi_has_failed(const State *state) {
    return state->phase > TAXI_FINISHED;
}

// Whether somebody waits on the cell who is as near as the one just chosen.
static inline bool taxi_is_nearest(const State *state, Cell cell) {
    return state->phase == TAXI_CHOSE && BOARD_AT(&state->waiting, cell) &&
           BOARD_AT(&state->distances, cell) == state->fetch_moves;
}

// Moves the taxi, the starts and the goals to where the guarantees allow them.
void taxi_repair(Input *input);

// How to draw an input. Unless it `may_cut_off`, every open cell can be reached.
typedef struct {
    int side;
    int count; // or as many as there are open cells
    int wall_percent;
    bool may_cut_off;
} Recipe;

// It gets the most fuel.
void taxi_draw(Input *input, Recipe recipe, Random *random);

// Draws `count` passengers on the open cells of a map that has at least two.
void taxi_draw_passengers(Input *input, int count, Random *random);

// Gives it the least fuel that every drive can be made with, and `spare` more.
void taxi_ration(Input *input, int spare);

DECLARE_PROBLEM(taxi);

#endif

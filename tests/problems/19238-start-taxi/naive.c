// Distances come from sweeping the grid until nothing changes, with no queue.
#include "naive.h"

enum { MAX_SIDE = 20, UNREACHED = 1000000000 };

typedef struct {
    int row, col;
} Place;

typedef struct {
    int wall, waiting;
    Place goal; // Of the passenger who waits here.
    int moves;  // From the taxi.
} Cell;

typedef struct {
    int side, passengers, fuel;
    Place taxi;
    Cell cells[MAX_SIDE][MAX_SIDE];
} City;

static Place read_place(FILE *in) {
    int row = naive_read_int(in) - 1;
    int col = naive_read_int(in) - 1;
    return (Place){row, col};
}

static Cell *cell_at(City *city, Place place) {
    return &city->cells[place.row][place.col];
}

static void read_city(FILE *in, City *city) {
    city->side = naive_read_int(in);
    city->passengers = naive_read_int(in);
    city->fuel = naive_read_int(in);
    for (int row = 0; row < city->side; row++) {
        for (int col = 0; col < city->side; col++) {
            city->cells[row][col].wall = naive_read_int(in);
        }
    }
    city->taxi = read_place(in);
    for (int passenger = 0; passenger < city->passengers; passenger++) {
        Cell *start = cell_at(city, read_place(in));
        start->waiting = 1;
        start->goal = read_place(in);
    }
}

// Returns whether a neighbour gave the cell a shorter path.
static int shorten(City *city, int row, int col) {
    Cell *cell = &city->cells[row][col];
    int before = cell->moves;
    for (int way = 0; way < 4 && !cell->wall; way++) {
        Place next = {row + NAIVE_ROW_STEP[way], col + NAIVE_COL_STEP[way]};
        if (naive_inside(next.row, next.col, city->side, city->side) &&
            cell_at(city, next)->moves + 1 < cell->moves) {
            cell->moves = cell_at(city, next)->moves + 1;
        }
    }
    return cell->moves < before;
}

static void measure_from_taxi(City *city) {
    for (int row = 0; row < city->side; row++) {
        for (int col = 0; col < city->side; col++) {
            city->cells[row][col].moves = UNREACHED;
        }
    }
    cell_at(city, city->taxi)->moves = 0;
    for (int changed = 1; changed;) {
        changed = 0;
        for (int row = 0; row < city->side; row++) {
            for (int col = 0; col < city->side; col++) {
                changed |= shorten(city, row, col);
            }
        }
    }
}

// Returns whether anyone can be reached. Reading order breaks the ties.
static int pick_passenger(const City *city, Place *start) {
    int fewest = UNREACHED;
    for (int row = 0; row < city->side; row++) {
        for (int col = 0; col < city->side; col++) {
            const Cell *cell = &city->cells[row][col];
            if (cell->waiting && cell->moves < fewest) {
                fewest = cell->moves;
                *start = (Place){row, col};
            }
        }
    }
    return fewest != UNREACHED;
}

// Returns whether the taxi gets there.
static int drive(City *city, Place place) {
    int moves = cell_at(city, place)->moves;
    if (moves == UNREACHED || city->fuel < moves) {
        return 0;
    }
    city->fuel -= moves;
    city->taxi = place;
    return 1;
}

// Returns whether the next passenger reaches their goal.
static int serve_next(City *city) {
    Place start = {0, 0};
    measure_from_taxi(city);
    if (!pick_passenger(city, &start) || !drive(city, start)) {
        return 0;
    }
    cell_at(city, start)->waiting = 0;
    Place goal = cell_at(city, start)->goal;
    measure_from_taxi(city);
    if (!drive(city, goal)) {
        return 0;
    }
    city->fuel += 2 * cell_at(city, goal)->moves;
    return 1;
}

void naive_taxi(FILE *in, FILE *out) {
    City city = {0};
    read_city(in, &city);
    int served = 0;
    while (served < city.passengers && serve_next(&city)) {
        served++;
    }
    fprintf(out, "%d\n", served == city.passengers ? city.fuel : -1);
}

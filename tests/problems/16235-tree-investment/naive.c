// Each cell lists its trees one by one, and each season is a pass of its own.
#include "naive.h"

enum { MAX_SIDE = 10, FIRST_FOOD = 5, BREEDING_PERIOD = 5 };

typedef struct {
    int food, top_up;
    int *ages; // Oldest first.
    int count, capacity;
    int dead; // From spring to summer, this many trees at the front of the list are dead.
} Plot;

static void plant(Plot *plot, int age) {
    if (plot->count == plot->capacity) {
        plot->capacity = 2 * plot->capacity + 8;
        int *ages = realloc(plot->ages, (size_t)plot->capacity * sizeof(int));
        if (!ages) {
            abort();
        }
        plot->ages = ages;
    }
    plot->ages[plot->count++] = age;
}

// A tree that starves leaves too little for any older one, so the dead are the oldest.
static void spring(Plot *plot) {
    plot->dead = 0;
    for (int tree = plot->count - 1; tree >= 0; tree--) {
        if (plot->food >= plot->ages[tree]) {
            plot->food -= plot->ages[tree];
            plot->ages[tree]++;
        } else {
            plot->dead++;
        }
    }
}

static void summer(Plot *plot) {
    for (int tree = 0; tree < plot->count; tree++) {
        if (tree < plot->dead) {
            plot->food += plot->ages[tree] / 2;
        } else {
            plot->ages[tree - plot->dead] = plot->ages[tree];
        }
    }
    plot->count -= plot->dead;
}

static void plant_around(Plot *field, int side, int row, int col) {
    for (int near_row = row - 1; near_row <= row + 1; near_row++) {
        for (int near_col = col - 1; near_col <= col + 1; near_col++) {
            if (naive_inside(near_row, near_col, side, side) &&
                (near_row != row || near_col != col)) {
                plant(&field[near_row * side + near_col], 1);
            }
        }
    }
}

static void autumn(Plot *field, int side, int row, int col) {
    const Plot *plot = &field[row * side + col];
    for (int tree = 0; tree < plot->count; tree++) {
        if (plot->ages[tree] % BREEDING_PERIOD == 0) {
            plant_around(field, side, row, col);
        }
    }
}

static void pass_year(Plot *field, int side) {
    for (int cell = 0; cell < side * side; cell++) {
        spring(&field[cell]);
    }
    for (int cell = 0; cell < side * side; cell++) {
        summer(&field[cell]);
    }
    for (int cell = 0; cell < side * side; cell++) {
        autumn(field, side, cell / side, cell % side);
    }
    for (int cell = 0; cell < side * side; cell++) {
        field[cell].food += field[cell].top_up;
    }
}

void naive_forest(FILE *in, FILE *out) {
    Plot field[MAX_SIDE * MAX_SIDE] = {0};
    int side = naive_read_int(in);
    int trees = naive_read_int(in);
    int years = naive_read_int(in);
    for (int cell = 0; cell < side * side; cell++) {
        field[cell].food = FIRST_FOOD;
        field[cell].top_up = naive_read_int(in);
    }
    for (int tree = 0; tree < trees; tree++) {
        int row = naive_read_int(in) - 1;
        int col = naive_read_int(in) - 1;
        plant(&field[row * side + col], naive_read_int(in));
    }
    for (int year = 0; year < years; year++) {
        pass_year(field, side);
    }
    int living = 0;
    for (int cell = 0; cell < side * side; cell++) {
        living += field[cell].count;
        free(field[cell].ages);
    }
    fprintf(out, "%d\n", living);
}

// Distances by relaxing every cell until none improves, and the size from the meals in all.
#include "naive.h"

enum { SIDE = 20, SHARK = 9, FAR = SIDE * SIDE };

static void measure(const int *sea, int side, int start, int size, int *distances) {
    for (int cell = 0; cell < side * side; cell++) {
        distances[cell] = cell == start ? 0 : FAR;
    }
    for (int improved = 1; improved;) {
        improved = 0;
        for (int cell = 0; cell < side * side; cell++) {
            for (int way = 0; way < 4 && sea[cell] <= size; way++) {
                int row = cell / side + NAIVE_ROW_STEP[way];
                int col = cell % side + NAIVE_COL_STEP[way];
                if (naive_inside(row, col, side, side) &&
                    distances[row * side + col] + 1 < distances[cell]) {
                    distances[cell] = distances[row * side + col] + 1;
                    improved = 1;
                }
            }
        }
    }
}

static int size_after(int meals) {
    int size = 2;
    while (meals >= size) {
        meals -= size++;
    }
    return size;
}

void naive_shark(FILE *in, FILE *out) {
    int sea[SIDE * SIDE] = {0};
    int side = naive_read_int(in);
    int shark = 0;
    for (int cell = 0; cell < side * side; cell++) {
        sea[cell] = naive_read_int(in);
        shark = sea[cell] == SHARK ? cell : shark;
    }
    int seconds = 0;
    for (int meals = 0;; meals++) {
        int distances[SIDE * SIDE] = {0};
        int size = size_after(meals);
        int nearest = FAR;
        sea[shark] = 0;
        measure(sea, side, shark, size, distances);
        for (int cell = 0; cell < side * side; cell++) {
            if (sea[cell] > 0 && sea[cell] < size && distances[cell] < nearest) {
                nearest = distances[cell];
                shark = cell;
            }
        }
        if (nearest == FAR) {
            break;
        }
        seconds += nearest;
    }
    fprintf(out, "%d\n", seconds);
}

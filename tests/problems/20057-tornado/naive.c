// The spiral is found backwards, by peeling the grid from (1, 1) inwards. The pattern is a 5 by 5
// picture that is turned, entry by entry, until it faces the way of the move.
#include "naive.h"

#include <string.h>

enum { SIDE = 499, REST = -1 };

static int sand[SIDE][SIDE];
static char is_peeled[SIDE][SIDE];
static int path[SIDE * SIDE];

static void peel(int size) {
    memset(is_peeled, 0, (size_t)size * SIDE);
    for (int count = 0, row = 0, col = 0, way = 1; count < size * size; count++) {
        path[count] = row * size + col;
        is_peeled[row][col] = 1;
        int next_row = row + NAIVE_ROW_STEP[way];
        int next_col = col + NAIVE_COL_STEP[way];
        if (!naive_inside(next_row, next_col, size, size) || is_peeled[next_row][next_col]) {
            way = (way + 1) % 4;
        }
        row += NAIVE_ROW_STEP[way];
        col += NAIVE_COL_STEP[way];
    }
}

static int percent_at(int row, int col, int quarters) {
    static const int LEFTWARDS[5][5] = {
        {0, 0, 2, 0, 0}, {0, 10, 7, 1, 0}, {5, REST, 0, 0, 0}, {0, 10, 7, 1, 0}, {0, 0, 2, 0, 0}};
    for (; quarters > 0; quarters--) {
        int old_row = row;
        row = col;
        col = 4 - old_row;
    }
    return LEFTWARDS[row][col];
}

// Returns what is lost.
static int scatter(int size, int row, int col, int quarters) {
    int handed = 0;
    int lost = 0;
    for (int is_rest = 0; is_rest < 2; is_rest++) {
        for (int place = 0; place < 25; place++) {
            int percent = percent_at(place / 5, place % 5, quarters);
            if ((percent == REST) != is_rest) {
                continue;
            }
            int amount = is_rest ? sand[row][col] - handed : sand[row][col] * percent / 100;
            int to_row = row + place / 5 - 2;
            int to_col = col + place % 5 - 2;
            handed += amount;
            *(naive_inside(to_row, to_col, size, size) ? &sand[to_row][to_col] : &lost) += amount;
        }
    }
    sand[row][col] = 0;
    return lost;
}

void naive_tornado(FILE *in, FILE *out) {
    int size = naive_read_int(in);
    for (int place = 0; place < size * size; place++) {
        sand[place / size][place % size] = naive_read_int(in);
    }
    peel(size);
    int lost = 0;
    for (int count = size * size - 2; count >= 0; count--) {
        int move = path[count] - path[count + 1];
        int quarters = move == -1 ? 0 : move == size ? 1 : move == 1 ? 2 : 3;
        lost += scatter(size, path[count] / size, path[count] % size, quarters);
    }
    fprintf(out, "%d\n", lost);
}

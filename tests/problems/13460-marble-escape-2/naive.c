// Every sequence of tilts that turns a corner each time, with both marbles creeping a cell at once.
#include "naive.h"

enum { SIDE = 10, STRIDE = SIDE + 1, MOST = 10, GONE = -1 };

static int creep(const char *cells, int marble, int other, int step) {
    if (marble == GONE || cells[marble + step] == '#' || marble + step == other) {
        return marble;
    }
    return cells[marble + step] == 'O' ? GONE : marble + step;
}

static int fewest(const char *cells, int red, int blue, int last_way, int tilts) {
    int best = MOST + 1;
    for (int way = 0; way < 4 && tilts < MOST; way++) {
        if (way == last_way) {
            continue;
        }
        int step = NAIVE_ROW_STEP[way] * STRIDE + NAIVE_COL_STEP[way];
        int next_red = red;
        int next_blue = blue;
        for (int moves = 0; moves < SIDE; moves++) {
            next_red = creep(cells, next_red, next_blue, step);
            next_blue = creep(cells, next_blue, next_red, step);
        }
        if (next_blue != GONE && (next_red != red || next_blue != blue)) {
            int needed =
                next_red == GONE ? tilts + 1 : fewest(cells, next_red, next_blue, way, tilts + 1);
            best = needed < best ? needed : best;
        }
    }
    return best;
}

void naive_marbles(FILE *in, FILE *out) {
    char cells[SIDE * STRIDE] = {0};
    int rows = naive_read_int(in);
    naive_read_int(in);
    for (char *row = cells; rows > 0; rows--, row += STRIDE) {
        if (fscanf(in, "%10s", row) != 1) {
            abort();
        }
    }
    int red = 0;
    int blue = 0;
    for (int place = 0; place < SIDE * STRIDE; place++) {
        red = cells[place] == 'R' ? place : red;
        blue = cells[place] == 'B' ? place : blue;
    }
    int best = fewest(cells, red, blue, -1, 0);
    fprintf(out, "%d\n", best <= MOST ? best : -1);
}

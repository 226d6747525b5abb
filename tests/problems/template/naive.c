// Marks the cells that are visited, and adds them up afterwards.
#include "naive.h"

enum { SIDE = 20 };

void naive_walker(FILE *in, FILE *out) {
    int coins[SIDE * SIDE] = {0};
    int visited[SIDE * SIDE] = {1};
    int rows = naive_read_int(in);
    int cols = naive_read_int(in);
    naive_read_int(in);
    for (int place = 0; place < rows * cols; place++) {
        coins[place] = naive_read_int(in);
    }
    int row = 0;
    int col = 0;
    for (char move; fscanf(in, " %c", &move) == 1;) {
        row += (move == 'D' && row + 1 < rows) - (move == 'U' && row > 0);
        col += (move == 'R' && col + 1 < cols) - (move == 'L' && col > 0);
        visited[row * cols + col] = 1;
    }
    int total = 0;
    for (int place = 0; place < rows * cols; place++) {
        total += visited[place] * coins[place];
    }
    fprintf(out, "%d\n", total);
}

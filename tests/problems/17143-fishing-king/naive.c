// Two grids of sharks, each of which swims one cell at a time.
#include "naive.h"

typedef struct {
    int speed, way, size;
} Fish;

static void swim(Fish fish, int row, int col, int rows, int cols, Fish *next) {
    for (int left = fish.speed; left > 0; left--) {
        if (!naive_inside(row + NAIVE_ROW_STEP[fish.way], col + NAIVE_COL_STEP[fish.way], rows,
                          cols)) {
            fish.way = (fish.way + 2) % 4;
        }
        row += NAIVE_ROW_STEP[fish.way];
        col += NAIVE_COL_STEP[fish.way];
    }
    if (fish.size > next[row * cols + col].size) {
        next[row * cols + col] = fish;
    }
}

void naive_fishing(FILE *in, FILE *out) {
    static const int WAYS[] = {0, 0, 2, 1, 3};
    int rows = naive_read_int(in);
    int cols = naive_read_int(in);
    Fish *pool = calloc((size_t)rows * (size_t)cols, sizeof(Fish));
    for (int left = naive_read_int(in); left > 0; left--) {
        int row = naive_read_int(in) - 1;
        Fish *fish = &pool[row * cols + naive_read_int(in) - 1];
        fish->speed = naive_read_int(in);
        fish->way = WAYS[naive_read_int(in)];
        fish->size = naive_read_int(in);
    }
    int total = 0;
    for (int angler = 0; angler < cols; angler++) {
        Fish *next = calloc((size_t)rows * (size_t)cols, sizeof(Fish));
        int caught = 0;
        for (int cell = 0; cell < rows * cols; cell++) {
            if (!caught && cell % cols == angler) {
                caught = pool[cell].size;
            } else if (pool[cell].size) {
                swim(pool[cell], cell / cols, cell % cols, rows, cols, next);
            }
        }
        total += caught;
        free(pool);
        pool = next;
    }
    free(pool);
    fprintf(out, "%d\n", total);
}

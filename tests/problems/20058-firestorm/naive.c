// Each spell copies the grid twice: once to turn the blocks and once to melt the ice.
#include "naive.h"

enum { MAX_SIDE = 64 };

typedef struct {
    int side;
    int ice[MAX_SIDE][MAX_SIDE];
} Grid;

static int is_icy(const Grid *grid, int row, int col) {
    return naive_inside(row, col, grid->side, grid->side) && grid->ice[row][col] > 0;
}

static void turn_block(const Grid *from, Grid *to, int top, int left, int size) {
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            to->ice[top + col][left + size - 1 - row] = from->ice[top + row][left + col];
        }
    }
}

static void turn(const Grid *from, Grid *to, int size) {
    to->side = from->side;
    for (int top = 0; top < from->side; top += size) {
        for (int left = 0; left < from->side; left += size) {
            turn_block(from, to, top, left, size);
        }
    }
}

static int icy_neighbours(const Grid *grid, int row, int col) {
    int count = 0;
    for (int way = 0; way < 4; way++) {
        count += is_icy(grid, row + NAIVE_ROW_STEP[way], col + NAIVE_COL_STEP[way]);
    }
    return count;
}

static void melt(const Grid *from, Grid *to) {
    for (int row = 0; row < from->side; row++) {
        for (int col = 0; col < from->side; col++) {
            int melts = is_icy(from, row, col) && icy_neighbours(from, row, col) <= 2;
            to->ice[row][col] = from->ice[row][col] - melts;
        }
    }
}

static int total_ice(const Grid *grid) {
    int total = 0;
    for (int row = 0; row < grid->side; row++) {
        for (int col = 0; col < grid->side; col++) {
            total += grid->ice[row][col];
        }
    }
    return total;
}

// Empties the lump that holds the cell, and returns its number of cells.
static int remove_lump(Grid *grid, int row, int col) {
    if (!is_icy(grid, row, col)) {
        return 0;
    }
    grid->ice[row][col] = 0;
    int cells = 1;
    for (int way = 0; way < 4; way++) {
        cells += remove_lump(grid, row + NAIVE_ROW_STEP[way], col + NAIVE_COL_STEP[way]);
    }
    return cells;
}

// Empties the grid.
static int largest_lump(Grid *grid) {
    int largest = 0;
    for (int row = 0; row < grid->side; row++) {
        for (int col = 0; col < grid->side; col++) {
            int cells = remove_lump(grid, row, col);
            if (cells > largest) {
                largest = cells;
            }
        }
    }
    return largest;
}

void naive_firestorm(FILE *in, FILE *out) {
    Grid grid = {.side = 1 << naive_read_int(in)};
    Grid turned = {0};
    int spells = naive_read_int(in);
    for (int row = 0; row < grid.side; row++) {
        for (int col = 0; col < grid.side; col++) {
            grid.ice[row][col] = naive_read_int(in);
        }
    }
    for (int spell = 0; spell < spells; spell++) {
        turn(&grid, &turned, 1 << naive_read_int(in));
        melt(&turned, &grid);
    }
    fprintf(out, "%d\n", total_ice(&grid));
    fprintf(out, "%d\n", largest_lump(&grid));
}

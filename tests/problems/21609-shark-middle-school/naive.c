// A fresh flood from every coloured block, and blocks that fall one cell at a time.
#include "naive.h"

enum { MAX_SIDE = 20, EMPTY = -2, RAINBOW = 0 };

typedef struct {
    int side;
    int cells[MAX_SIDE][MAX_SIDE];
} Grid;

typedef struct {
    int blocks, rainbows, anchor_row, anchor_col;
    char holds[MAX_SIDE][MAX_SIDE];
} Group;

static void flood(const Grid *grid, int row, int col, int colour, Group *group) {
    if (!naive_inside(row, col, grid->side, grid->side) || group->holds[row][col]) {
        return;
    }
    int block = grid->cells[row][col];
    if (block != colour && block != RAINBOW) {
        return;
    }
    group->holds[row][col] = 1;
    group->blocks++;
    if (block == RAINBOW) {
        group->rainbows++;
    } else if (row < group->anchor_row || (row == group->anchor_row && col < group->anchor_col)) {
        group->anchor_row = row;
        group->anchor_col = col;
    }
    for (int way = 0; way < 4; way++) {
        flood(grid, row + NAIVE_ROW_STEP[way], col + NAIVE_COL_STEP[way], colour, group);
    }
}

static int beats(const Group *group, const Group *other) {
    if (group->blocks != other->blocks) {
        return group->blocks > other->blocks;
    }
    if (group->rainbows != other->rainbows) {
        return group->rainbows > other->rainbows;
    }
    if (group->anchor_row != other->anchor_row) {
        return group->anchor_row > other->anchor_row;
    }
    return group->anchor_col > other->anchor_col;
}

// The result has no blocks if there is no group.
static Group best_group(const Grid *grid) {
    Group best = {0};
    for (int row = 0; row < grid->side; row++) {
        for (int col = 0; col < grid->side; col++) {
            if (grid->cells[row][col] <= RAINBOW) {
                continue;
            }
            Group group = {.anchor_row = row, .anchor_col = col};
            flood(grid, row, col, grid->cells[row][col], &group);
            if (group.blocks >= 2 && beats(&group, &best)) {
                best = group;
            }
        }
    }
    return best;
}

static void remove_group(Grid *grid, const Group *group) {
    for (int row = 0; row < grid->side; row++) {
        for (int col = 0; col < grid->side; col++) {
            if (group->holds[row][col]) {
                grid->cells[row][col] = EMPTY;
            }
        }
    }
}

static void fall(Grid *grid) {
    int moved = 1;
    while (moved) {
        moved = 0;
        for (int row = 0; row + 1 < grid->side; row++) {
            for (int col = 0; col < grid->side; col++) {
                if (grid->cells[row][col] >= RAINBOW && grid->cells[row + 1][col] == EMPTY) {
                    grid->cells[row + 1][col] = grid->cells[row][col];
                    grid->cells[row][col] = EMPTY;
                    moved = 1;
                }
            }
        }
    }
}

static void turn_anticlockwise(Grid *grid) {
    Grid before = *grid;
    for (int row = 0; row < grid->side; row++) {
        for (int col = 0; col < grid->side; col++) {
            grid->cells[grid->side - 1 - col][row] = before.cells[row][col];
        }
    }
}

void naive_rainbow(FILE *in, FILE *out) {
    Grid grid = {.side = naive_read_int(in)};
    naive_read_int(in); // The rules do not need the number of colours.
    for (int row = 0; row < grid.side; row++) {
        for (int col = 0; col < grid.side; col++) {
            grid.cells[row][col] = naive_read_int(in);
        }
    }
    int score = 0;
    for (Group group = best_group(&grid); group.blocks > 0; group = best_group(&grid)) {
        remove_group(&grid, &group);
        score += group.blocks * group.blocks;
        fall(&grid);
        turn_anticlockwise(&grid);
        fall(&grid);
    }
    fprintf(out, "%d\n", score);
}

// The die as three faces, since opposite ones add up to 7, and each region by a fresh recursion.
#include "naive.h"

enum { SIDE = 20 };

typedef struct {
    int rows;
    int cols;
    int cells[SIDE][SIDE];
} Map;

static int erase_region(Map *map, int row, int col, int number) {
    if (!naive_inside(row, col, map->rows, map->cols) || map->cells[row][col] != number) {
        return 0;
    }
    map->cells[row][col] = 0;
    int size = 1;
    for (int way = 0; way < 4; way++) {
        size += erase_region(map, row + NAIVE_ROW_STEP[way], col + NAIVE_COL_STEP[way], number);
    }
    return size;
}

void naive_regions(FILE *in, FILE *out) {
    Map map = {0};
    map.rows = naive_read_int(in);
    map.cols = naive_read_int(in);
    int moves = naive_read_int(in);
    for (int place = 0; place < map.rows * map.cols; place++) {
        map.cells[place / map.cols][place % map.cols] = naive_read_int(in);
    }
    int sides[2] = {2, 3}; // north and east
    int bottom = 6;
    int score = 0;
    for (int row = 0, col = 0, way = 1; moves > 0; moves--) {
        if (!naive_inside(row + NAIVE_ROW_STEP[way], col + NAIVE_COL_STEP[way], map.rows,
                          map.cols)) {
            way ^= 2;
        }
        row += NAIVE_ROW_STEP[way];
        col += NAIVE_COL_STEP[way];
        int front = way < 2 ? sides[way] : 7 - sides[way - 2];
        sides[way % 2] = way < 2 ? 7 - bottom : bottom;
        bottom = front;
        Map copy = map;
        int number = map.cells[row][col];
        score += number * erase_region(&copy, row, col, number);
        way = (way + 4 + (bottom > number) - (bottom < number)) % 4;
    }
    fprintf(out, "%d\n", score);
}

// The textbook solution: a search that copies the office and paints each camera's view on it.
#include "naive.h"

enum { SIDE = 8, WALL = 6, WATCHED = -1 };

typedef struct {
    int rows;
    int cols;
    int cells[SIDE][SIDE];
} Office;

static void paint(Office *office, int row, int col, int way) {
    for (; naive_inside(row, col, office->rows, office->cols) && office->cells[row][col] != WALL;
         row += NAIVE_ROW_STEP[way], col += NAIVE_COL_STEP[way]) {
        if (office->cells[row][col] == 0) {
            office->cells[row][col] = WATCHED;
        }
    }
}

static int fewest_blind(const Office *office, const int *places, int count) {
    static const char *const ways[] = {"", "0", "02", "01", "012", "0123"};
    int fewest = 0;
    if (count == 0) {
        for (int row = 0; row < office->rows; row++) {
            for (int col = 0; col < office->cols; col++) {
                fewest += office->cells[row][col] == 0;
            }
        }
        return fewest;
    }
    int row = *places / SIDE;
    int col = *places % SIDE;
    for (int turn = 0; turn < 4; turn++) {
        Office painted = *office;
        for (const char *way = ways[office->cells[row][col]]; *way; way++) {
            paint(&painted, row, col, (*way - '0' + turn) % 4);
        }
        int blind = fewest_blind(&painted, places + 1, count - 1);
        fewest = turn == 0 || blind < fewest ? blind : fewest;
    }
    return fewest;
}

void naive_cameras(FILE *in, FILE *out) {
    Office office = {0};
    office.rows = naive_read_int(in);
    office.cols = naive_read_int(in);
    int places[SIDE * SIDE];
    int count = 0;
    for (int row = 0; row < office.rows; row++) {
        for (int col = 0; col < office.cols; col++) {
            office.cells[row][col] = naive_read_int(in);
            if (office.cells[row][col] % WALL != 0) {
                places[count++] = row * SIDE + col;
            }
        }
    }
    fprintf(out, "%d\n", fewest_blind(&office, places, count));
}

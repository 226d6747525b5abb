// The textbook solution: every three cells, each with a copy of the lab and a queue.
#include "naive.h"

enum { SIDE = 8 };

typedef struct {
    int rows;
    int cols;
    int cells[SIDE * SIDE];
} Lab;

static int safe_after_spreading(Lab lab) {
    int queue[SIDE * SIDE];
    int count = 0;
    int safe = 0;
    for (int place = 0; place < lab.rows * lab.cols; place++) {
        safe += lab.cells[place] == 0;
        if (lab.cells[place] == 2) {
            queue[count++] = place;
        }
    }
    for (int front = 0; front < count; front++) {
        for (int way = 0; way < 4; way++) {
            int row = queue[front] / lab.cols + NAIVE_ROW_STEP[way];
            int col = queue[front] % lab.cols + NAIVE_COL_STEP[way];
            if (naive_inside(row, col, lab.rows, lab.cols) &&
                lab.cells[row * lab.cols + col] == 0) {
                lab.cells[row * lab.cols + col] = 2;
                queue[count++] = row * lab.cols + col;
                safe--;
            }
        }
    }
    return safe;
}

static int safest(Lab *lab, int from, int walls_left) {
    if (walls_left == 0) {
        return safe_after_spreading(*lab);
    }
    int best = 0;
    for (int place = from; place < lab->rows * lab->cols; place++) {
        if (lab->cells[place] == 0) {
            lab->cells[place] = 1;
            int safe = safest(lab, place + 1, walls_left - 1);
            best = safe > best ? safe : best;
            lab->cells[place] = 0;
        }
    }
    return best;
}

void naive_lab(FILE *in, FILE *out) {
    Lab lab = {0};
    lab.rows = naive_read_int(in);
    lab.cols = naive_read_int(in);
    for (int place = 0; place < lab.rows * lab.cols; place++) {
        lab.cells[place] = naive_read_int(in);
    }
    fprintf(out, "%d\n", safest(&lab, 0, 3));
}

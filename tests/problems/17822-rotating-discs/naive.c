// Discs turn one place at a time, and each number looks at its four neighbours.
// A row is a disc and a column is a place, both from 0.
#include "naive.h"

enum { MAX_SIDE = 50, GAP = 0 };

typedef struct {
    int rows, cols;
    int number[MAX_SIDE][MAX_SIDE];
} Discs;

static void turn_clockwise(int *disc, int cols) {
    int last = disc[cols - 1];
    for (int col = cols - 1; col > 0; col--) {
        disc[col] = disc[col - 1];
    }
    disc[0] = last;
}

static void turn_anticlockwise(int *disc, int cols) {
    int first = disc[0];
    for (int col = 0; col < cols - 1; col++) {
        disc[col] = disc[col + 1];
    }
    disc[cols - 1] = first;
}

static void turn_multiples(Discs *discs, int base, int anticlockwise, int places) {
    for (int multiple = base; multiple <= discs->rows; multiple += base) {
        for (int left = places; left > 0; left--) {
            if (anticlockwise) {
                turn_anticlockwise(discs->number[multiple - 1], discs->cols);
            } else {
                turn_clockwise(discs->number[multiple - 1], discs->cols);
            }
        }
    }
}

static int has_equal_neighbour(const Discs *discs, int row, int col) {
    for (int way = 0; way < 4; way++) {
        int next_row = row + NAIVE_ROW_STEP[way];
        int next_col = (col + NAIVE_COL_STEP[way] + discs->cols) % discs->cols;
        if (naive_inside(next_row, next_col, discs->rows, discs->cols) &&
            discs->number[next_row][next_col] == discs->number[row][col]) {
            return 1;
        }
    }
    return 0;
}

// Returns whether anything was erased.
static int erase_equal_neighbours(Discs *discs) {
    const Discs before = *discs;
    int erased = 0;
    for (int row = 0; row < before.rows; row++) {
        for (int col = 0; col < before.cols; col++) {
            if (before.number[row][col] != GAP && has_equal_neighbour(&before, row, col)) {
                discs->number[row][col] = GAP;
                erased = 1;
            }
        }
    }
    return erased;
}

static int sum_numbers(const Discs *discs) {
    int sum = 0;
    for (int row = 0; row < discs->rows; row++) {
        for (int col = 0; col < discs->cols; col++) {
            sum += discs->number[row][col];
        }
    }
    return sum;
}

static int count_numbers(const Discs *discs) {
    int count = 0;
    for (int row = 0; row < discs->rows; row++) {
        for (int col = 0; col < discs->cols; col++) {
            count += discs->number[row][col] != GAP;
        }
    }
    return count;
}

// Comparing number * count with the sum keeps the mean exact.
static void move_towards_mean(Discs *discs) {
    int sum = sum_numbers(discs);
    int count = count_numbers(discs);
    for (int row = 0; row < discs->rows; row++) {
        for (int col = 0; col < discs->cols; col++) {
            int *number = &discs->number[row][col];
            if (*number == GAP) {
                continue;
            }
            if (*number * count > sum) {
                (*number)--;
            } else if (*number * count < sum) {
                (*number)++;
            }
        }
    }
}

void naive_discs(FILE *in, FILE *out) {
    Discs discs = {0};
    discs.rows = naive_read_int(in);
    discs.cols = naive_read_int(in);
    int commands = naive_read_int(in);
    for (int row = 0; row < discs.rows; row++) {
        for (int col = 0; col < discs.cols; col++) {
            discs.number[row][col] = naive_read_int(in);
        }
    }
    for (; commands > 0; commands--) {
        int base = naive_read_int(in);
        int anticlockwise = naive_read_int(in);
        int places = naive_read_int(in);
        turn_multiples(&discs, base, anticlockwise, places);
        if (count_numbers(&discs) > 0 && !erase_equal_neighbours(&discs)) {
            move_towards_mean(&discs);
        }
    }
    fprintf(out, "%d\n", sum_numbers(&discs));
}

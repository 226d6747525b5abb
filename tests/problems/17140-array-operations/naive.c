// Each line is counted in a table, then rewritten by picking the rarest value again and again.
#include "naive.h"

enum { MAX_SIDE = 100, MAX_VALUE = 100, MAX_TIME = 100, FIRST_SIDE = 3 };

// Cells outside `rows` and `cols` are never read.
typedef struct {
    int rows, cols;
    int cells[MAX_SIDE][MAX_SIDE];
} Table;

// The value with the least count above 0, the smaller among equals; 0 if there is none.
static int rarest(const int *counts, int largest) {
    int best = 0;
    for (int value = 1; value <= largest; value++) {
        if (counts[value] > 0 && (best == 0 || counts[value] < counts[best])) {
            best = value;
        }
    }
    return best;
}

static int *cell_of(Table *table, int by_rows, int line, int place) {
    return by_rows ? &table->cells[line][place] : &table->cells[place][line];
}

// Returns the line's new length.
static int rewrite(Table *table, int by_rows, int line) {
    int counts[MAX_VALUE + 1] = {0};
    int largest = 0;
    for (int place = 0; place < (by_rows ? table->cols : table->rows); place++) {
        int value = *cell_of(table, by_rows, line, place);
        if (value != 0) {
            counts[value]++;
            largest = value > largest ? value : largest;
        }
    }
    int length = 0;
    for (int value = rarest(counts, largest); value != 0 && length < MAX_SIDE;
         value = rarest(counts, largest)) {
        *cell_of(table, by_rows, line, length++) = value;
        *cell_of(table, by_rows, line, length++) = counts[value];
        counts[value] = 0;
    }
    return length;
}

static void operate(Table *table) {
    int by_rows = table->rows >= table->cols;
    int lines = by_rows ? table->rows : table->cols;
    int lengths[MAX_SIDE];
    int longest = 0;
    for (int line = 0; line < lines; line++) {
        lengths[line] = rewrite(table, by_rows, line);
        longest = lengths[line] > longest ? lengths[line] : longest;
    }
    for (int line = 0; line < lines; line++) {
        for (int place = lengths[line]; place < longest; place++) {
            *cell_of(table, by_rows, line, place) = 0;
        }
    }
    if (by_rows) {
        table->cols = longest;
    } else {
        table->rows = longest;
    }
}

static int first_time(Table *table, int row, int col, int wanted) {
    for (int time = 0;; time++) {
        if (naive_inside(row, col, table->rows, table->cols) && table->cells[row][col] == wanted) {
            return time;
        }
        if (time == MAX_TIME) {
            return -1;
        }
        operate(table);
    }
}

void naive_recount(FILE *in, FILE *out) {
    int wanted_row = naive_read_int(in) - 1;
    int wanted_col = naive_read_int(in) - 1;
    int wanted = naive_read_int(in);
    Table table;
    table.rows = FIRST_SIDE;
    table.cols = FIRST_SIDE;
    for (int row = 0; row < FIRST_SIDE; row++) {
        for (int col = 0; col < FIRST_SIDE; col++) {
            table.cells[row][col] = naive_read_int(in);
        }
    }
    fprintf(out, "%d\n", first_time(&table, wanted_row, wanted_col, wanted));
}

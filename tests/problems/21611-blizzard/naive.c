// The marbles stay on the grid, and every rule walks it in the order of the cell numbers.
#include "naive.h"

enum { MAX_SIDE = 49, MAX_CELLS = MAX_SIDE * MAX_SIDE };
enum { NORTH, EAST, SOUTH, WEST };

typedef struct {
    int side, last;
    int grid[MAX_SIDE][MAX_SIDE];
    // By cell number, from 1 to `last`.
    int row[MAX_CELLS], col[MAX_CELLS];
} Board;

// The legs of the spiral are 1, 1, 2, 2, 3, 3, ... cells long.
static void number_cells(Board *board) {
    static const int WAYS[] = {WEST, SOUTH, EAST, NORTH};
    int row = board->side / 2;
    int col = board->side / 2;
    int number = 1;
    for (int leg = 0; number <= board->last; leg++) {
        for (int step = 0; step <= leg / 2 && number <= board->last; step++) {
            row += NAIVE_ROW_STEP[WAYS[leg % 4]];
            col += NAIVE_COL_STEP[WAYS[leg % 4]];
            board->row[number] = row;
            board->col[number] = col;
            number++;
        }
    }
}

// 0 for an empty cell, and beyond the last cell.
static int marble_at(const Board *board, int number) {
    return number <= board->last ? board->grid[board->row[number]][board->col[number]] : 0;
}

// A marble beyond the last cell is dropped.
static void put(Board *board, int number, int marble) {
    if (number <= board->last) {
        board->grid[board->row[number]][board->col[number]] = marble;
    }
}

static void strike(Board *board, int direction, int reach) {
    static const int WAYS[] = {NORTH, SOUTH, WEST, EAST};
    int way = WAYS[direction - 1];
    int centre = board->side / 2;
    for (int step = 1; step <= reach; step++) {
        board->grid[centre + step * NAIVE_ROW_STEP[way]][centre + step * NAIVE_COL_STEP[way]] = 0;
    }
}

static void pack(Board *board) {
    int packed = 0;
    for (int number = 1; number <= board->last; number++) {
        int marble = marble_at(board, number);
        if (marble != 0) {
            put(board, number, 0);
            put(board, ++packed, marble);
        }
    }
}

// The cell `first` must hold a marble.
static int run_length(const Board *board, int first) {
    int length = 1;
    while (marble_at(board, first + length) == marble_at(board, first)) {
        length++;
    }
    return length;
}

// Removes every run of 4 or more without packing, and returns the score.
static int burst(Board *board) {
    int score = 0;
    int first = 1;
    while (marble_at(board, first) != 0) {
        int length = run_length(board, first);
        if (length >= 4) {
            for (int number = first; number < first + length; number++) {
                score += marble_at(board, number);
                put(board, number, 0);
            }
        }
        first += length;
    }
    return score;
}

static void rewrite(Board *board) {
    int line[2 * MAX_CELLS];
    int count = 0;
    int first = 1;
    while (marble_at(board, first) != 0) {
        int length = run_length(board, first);
        line[count++] = length;
        line[count++] = marble_at(board, first);
        first += length;
    }
    for (int index = 0; index < count; index++) {
        put(board, index + 1, line[index]);
    }
    for (int number = count + 1; number <= board->last; number++) {
        put(board, number, 0);
    }
}

void naive_blizzard(FILE *in, FILE *out) {
    Board board = {.side = naive_read_int(in)};
    board.last = board.side * board.side - 1;
    int spells = naive_read_int(in);
    for (int row = 0; row < board.side; row++) {
        for (int col = 0; col < board.side; col++) {
            board.grid[row][col] = naive_read_int(in);
        }
    }
    number_cells(&board);
    int total = 0;
    for (int spell = 0; spell < spells; spell++) {
        int direction = naive_read_int(in);
        if (direction < 1 || direction > 4) {
            abort();
        }
        strike(&board, direction, naive_read_int(in));
        pack(&board);
        for (int score = burst(&board); score > 0; score = burst(&board)) {
            total += score;
            pack(&board);
        }
        rewrite(&board);
    }
    fprintf(out, "%d\n", total);
}

// A grid of numbers, as most inputs hold one. Rows and columns count from 0 here.
#ifndef SNAKEDICE_BOARD_H
#define SNAKEDICE_BOARD_H

#include "base/edit.h"
#include "base/json.h"
#include "base/random.h"
#include "base/reader.h"

enum { BOARD_MAX_SIDE = 50 };

typedef struct {
    int rows;
    int cols;
    int16_t at[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
} Board;

#define BOARD_AT(board, cell) ((board)->at[(cell).row][(cell).col])

static inline bool board_has(const Board *board, Cell cell) {
    return inside_grid(cell, board->rows, board->cols);
}

static inline bool board_is_edge(const Board *board, Cell cell) {
    return cell.row == 0 || cell.col == 0 || cell.row == board->rows - 1 ||
           cell.col == board->cols - 1;
}

// Row by row: for (Cell cell = {0}; cell.row < board->rows; cell = board_next(board, cell))
static inline Cell board_next(const Board *board, Cell cell) {
    return cell.col + 1 < board->cols ? (Cell){cell.row, cell.col + 1} : (Cell){cell.row + 1, 0};
}

int board_count(const Board *board, Range values);

// The first cell that holds the value, row by row, or one that is off the board.
Cell board_find(const Board *board, int value);
void board_fill_edge(Board *board, int value);

// What a problem's statement says of its grid.
typedef struct {
    Range side;
    Range cells;
    Range held_cells; // if wider than `cells`, others in it are played with a warning
    int first;        // the number of the first row and column
    bool is_square;
    const char *signs; // if rows are written with no spaces, the character of each value
} BoardFormat;

// Called for each cell as it is read, to check the statement's guarantees.
typedef void CellCheck(Reader *reader, const Board *board, Cell cell);

// The fields "rows" and "cols", on the present line.
void read_board_size(Reader *reader, Board *board, const BoardFormat *format);

// The line and the field "size", of a square board. Returns their place.
Span read_square_size(Reader *reader, Board *board, const BoardFormat *format);

// The lines "row", of the field "cell". `check` may be NULL.
void read_board(Reader *reader, Board *board, const BoardFormat *format, CellCheck *check);

void board_write(const Board *board, Text *out);
void board_write_signs(const Board *board, const char *signs, Text *out);
void board_write_with_sides(const Board *board, Text *out);
void board_to_json(const Board *board, Json *json, const char *key);

// Gives `percent` of the cells a value in the range, and leaves the others alone.
void board_scatter(Board *board, int percent, Range values, Random *random);
// Gives `count` cells that hold 0 a value in the range, or all of them if there are fewer.
void board_place(Board *board, int count, Range values, Random *random);
Cell board_any_cell(const Board *board, Random *random);

// The cell that an edit's first two values name. It may be off the board.
Cell board_edited_cell(const BoardFormat *format, const Edit *edit);

// Makes the edits "resize", "set", "toggle", "count_up" and "clear", which the problem then checks.
EditResult board_edit(Board *board, const BoardFormat *format, const Edit *edit);

#endif

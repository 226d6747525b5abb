#include "base/board.h"

#include <string.h>

int board_count(const Board *board, Range values) {
    int count = 0;
    for (Cell cell = {0}; cell.row < board->rows; cell = board_next(board, cell)) {
        count += within(BOARD_AT(board, cell), values);
    }
    return count;
}

Cell board_find(const Board *board, int value) {
    Cell cell = {0};
    while (cell.row < board->rows && BOARD_AT(board, cell) != value) {
        cell = board_next(board, cell);
    }
    return cell;
}

void board_fill_edge(Board *board, int value) {
    for (Cell cell = {0}; cell.row < board->rows; cell = board_next(board, cell)) {
        if (board_is_edge(board, cell)) {
            BOARD_AT(board, cell) = (int16_t)value;
        }
    }
}

void read_board_size(Reader *reader, Board *board, const BoardFormat *format) {
    reader->first_side = reader->record->value_count;
    int rows = read_size(reader, "rows", format->side, format->side);
    int cols = read_size(reader, "cols", format->side, format->side);
    board->rows = reader->supposition.swaps_sides ? cols : rows;
    board->cols = reader->supposition.swaps_sides ? rows : cols;
}

Span read_square_size(Reader *reader, Board *board, const BoardFormat *format) {
    read_line(reader, "size", 0, 1);
    board->rows = board->cols = read_size(reader, "size", format->side, format->side);
    return read_value_span(reader);
}

static int read_cell(Reader *reader, const BoardFormat *format) {
    if (format->signs) {
        char sign = read_letter(reader, "cell", format->signs, "not_a_sign");
        return (int)(strchr(format->signs, sign) - format->signs);
    }
    Range held = format->held_cells.max > 0 ? format->held_cells : format->cells;
    return read_loose_int(reader, "cell", format->cells, held);
}

void read_board(Reader *reader, Board *board, const BoardFormat *format, CellCheck *check) {
    ListShape rows = LIST("rows", board->rows, board->cols);
    rows.is_packed = format->signs != NULL;
    rows.is_grid = true;
    read_list(reader, rows);
    for (int row = 0; read_has_item(reader, row); row++) {
        (rows.is_packed ? read_packed_line : read_line)(reader, "row", row + format->first,
                                                        board->cols);
        for (int col = 0; col < board->cols; col++) {
            board->at[row][col] = (int16_t)read_cell(reader, format);
            if (check && read_line_ok(reader)) {
                check(reader, board, (Cell){row, col});
            }
        }
    }
}

void board_write_signs(const Board *board, const char *signs, Text *out) {
    for (Cell cell = {0}; cell.row < board->rows; cell = board_next(board, cell)) {
        text_add_char(out, signs[BOARD_AT(board, cell)]);
        text_add(out, cell.col + 1 < board->cols ? "" : "\n");
    }
}

void board_write(const Board *board, Text *out) {
    for (Cell cell = {0}; cell.row < board->rows; cell = board_next(board, cell)) {
        text_add_int(out, BOARD_AT(board, cell));
        text_add_char(out, cell.col + 1 < board->cols ? ' ' : '\n');
    }
}

void board_write_with_sides(const Board *board, Text *out) {
    TEXT_ADD_LINE(out, board->rows, board->cols);
    board_write(board, out);
}

void board_to_json(const Board *board, Json *json, const char *key) {
    json_begin_array(json, key);
    for (int row = 0; row < board->rows; row++) {
        json_begin_array(json, NULL);
        for (int col = 0; col < board->cols; col++) {
            json_int(json, NULL, board->at[row][col]);
        }
        json_end_array(json);
    }
    json_end_array(json);
}

void board_scatter(Board *board, int percent, Range values, Random *random) {
    for (Cell cell = {0}; cell.row < board->rows; cell = board_next(board, cell)) {
        if (random_chance(random, percent)) {
            BOARD_AT(board, cell) = (int16_t)random_between(random, values.min, values.max);
        }
    }
}

void board_place(Board *board, int count, Range values, Random *random) {
    count = smaller(count, board_count(board, RANGE(0, 0)));
    while (count > 0) {
        Cell cell = board_any_cell(board, random);
        if (BOARD_AT(board, cell) == 0) {
            BOARD_AT(board, cell) = (int16_t)random_between(random, values.min, values.max);
            count--;
        }
    }
}

Cell board_any_cell(const Board *board, Random *random) {
    int row = random_between(random, 0, board->rows - 1);
    return (Cell){row, random_between(random, 0, board->cols - 1)};
}

Cell board_edited_cell(const BoardFormat *format, const Edit *edit) {
    return (Cell){larger(edit->values[0], -1) - format->first,
                  larger(edit->values[1], -1) - format->first};
}

// A new cell holds 0, or the least value above it.
static EditResult resize(Board *board, const BoardFormat *format, Cell sides, bool keeps_cells) {
    if (!within(sides.row, format->side) || !within(sides.col, format->side)) {
        return edit_refused(MESSAGE("size_limit", NUMBER("min", format->side.min),
                                    NUMBER("max", format->side.max)));
    }
    Board resized = {.rows = sides.row, .cols = sides.col};
    for (Cell cell = {0}; cell.row < resized.rows; cell = board_next(&resized, cell)) {
        bool is_kept = keeps_cells && board_has(board, cell);
        BOARD_AT(&resized, cell) =
            (int16_t)(is_kept ? BOARD_AT(board, cell) : larger(format->cells.min, 0));
    }
    *board = resized;
    return edit_made(0);
}

// A board changes as it is played, so an edit is shown at step 0, where it is as written.
EditResult board_edit(Board *board, const BoardFormat *format, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        return resize(board, format, (Cell){board->rows, board->cols}, false);
    }
    if (edit_is(edit, "resize")) {
        return resize(board, format, (Cell){edit->values[0], edit->values[!format->is_square]},
                      true);
    }
    Cell cell = board_edited_cell(format, edit);
    if (!board_has(board, cell)) {
        return edit_impossible();
    }
    int old = BOARD_AT(board, cell);
    int wanted = edit->values[2];
    if (edit_is(edit, "count_up")) {
        wanted = old < format->cells.max ? old + 1 : format->cells.min;
    } else if (edit_is(edit, "toggle")) {
        wanted = old == wanted ? 0 : wanted;
    } else if (!edit_is(edit, "set")) {
        return edit_impossible();
    }
    if (!within(wanted, format->cells)) {
        return edit_impossible();
    }
    BOARD_AT(board, cell) = (int16_t)wanted;
    return edit_made(0);
}

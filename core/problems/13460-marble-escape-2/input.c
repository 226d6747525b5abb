#include "marbles.h"

static const Binding BINDINGS[] = {{BIND_BOARD("cell", board), .fault = "not_a_sign"}, {0}};

static const char *const PIECES[] = {[MARBLES_HOLE] = "hole", "red", "blue"};

static void check_cell(Reader *reader, const Input *input, Cell cell) {
    const Board *board = &input->board;
    int content = BOARD_AT(board, cell);
    if (content != MARBLES_WALL && board_is_edge(board, cell)) {
        read_reject(reader, read_value_span(reader), PLAIN_MESSAGE("edge_not_wall"));
    } else if (content > MARBLES_WALL && !same_cell(board_find(board, content), cell)) {
        read_reject(reader, read_value_span(reader),
                    MESSAGE("piece_again", TERM("piece", PIECES[content])));
    }
}

static bool holds(const Board *board, int content) {
    return board_has(board, board_find(board, content));
}

static void check_pieces(Reader *reader, Input *input) {
    for (int piece = MARBLES_HOLE; piece <= MARBLES_BLUE; piece++) {
        if (!holds(&input->board, piece)) {
            read_reject(reader, read_header_span(reader),
                        MESSAGE("piece_missing", TERM("piece", PIECES[piece])));
            return;
        }
    }
}

// The first empty cell, or else the first wall that is not on the edge.
static Cell free_cell(const Board *board) {
    Cell cell = board_find(board, holds(board, MARBLES_EMPTY) ? MARBLES_EMPTY : MARBLES_WALL);
    while (board_is_edge(board, cell) || BOARD_AT(board, cell) > MARBLES_WALL) {
        cell = board_next(board, cell);
    }
    return cell;
}

// Walls all round, and the hole and both marbles within them.
static void repair(Input *input) {
    Board *board = &input->board;
    while (!marbles_fit(board)) {
        board->cols++;
    }
    board_fill_edge(board, MARBLES_WALL);
    for (int piece = MARBLES_HOLE; piece <= MARBLES_BLUE; piece++) {
        if (!holds(board, piece)) {
            Cell cell = free_cell(board);
            BOARD_AT(board, cell) = piece;
        }
    }
}

// Two pieces change places if one is moved onto the other.
static EditResult move_piece(Board *board, int piece, Cell to) {
    Cell from = board_find(board, piece);
    BOARD_AT(board, from) =
        BOARD_AT(board, to) == MARBLES_WALL ? MARBLES_EMPTY : BOARD_AT(board, to);
    BOARD_AT(board, to) = piece;
    return edit_made(0);
}

static EditResult edit_board(Input *input, const State *state, const Edit *edit) {
    Board *board = &input->board;
    int content = edit->values[2];
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        // The old south and east walls would otherwise be left standing inside a larger board.
        board_fill_edge(board, MARBLES_EMPTY);
        EditResult result = edit_by_format(input, edit);
        return !result.made || marbles_fit(board) ? result : edit_refused(PLAIN_MESSAGE("no_room"));
    }
    if (!board_has(board, edit->cell)) {
        return edit_impossible();
    }
    if (board_is_edge(board, edit->cell)) {
        return edit_refused(PLAIN_MESSAGE("edge_is_wall"));
    }
    if (edit_is(edit, "set") && within(content, RANGE(MARBLES_HOLE, MARBLES_BLUE))) {
        return move_piece(board, content, edit->cell);
    }
    if (!edit_is(edit, "toggle") || content != MARBLES_WALL) {
        return edit_impossible();
    }
    return BOARD_AT(board, edit->cell) > MARBLES_WALL ? edit_refused(PLAIN_MESSAGE("cell_taken"))
                                                      : edit_by_format(input, edit);
}

DEFINE_PROBLEM(marbles, .bindings = BINDINGS, .checks = {.cell = check_cell, .input = check_pieces},
               .repair = repair, .edit = edit_board, .generate = marbles_generate,
               .view_setup = marbles_view_setup, .mark = marbles_mark);

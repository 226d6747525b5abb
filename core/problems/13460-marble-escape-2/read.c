#include "marbles.h"

const BoardFormat MARBLES_FORMAT = {.side = {MARBLES_MIN_SIDE, MARBLES_MAX_SIDE},
                                    .cells = {MARBLES_EMPTY, MARBLES_BLUE},
                                    .first = 1,
                                    .signs = MARBLES_SIGNS};

static const char *const PIECES[] = {[MARBLES_HOLE] = "hole", "red", "blue"};

static void check_cell(Reader *reader, const Board *board, Cell cell) {
    int content = BOARD_AT(board, cell);
    if (content != MARBLES_WALL && board_is_edge(board, cell)) {
        read_reject(reader, read_value_span(reader), PLAIN_MESSAGE("edge_not_wall"));
    } else if (content > MARBLES_WALL && !same_cell(board_find(board, content), cell)) {
        read_reject(reader, read_value_span(reader),
                    MESSAGE("piece_again", TERM("piece", PIECES[content])));
    }
}

void marbles_read(Reader *reader, Input *input) {
    Board *board = &input->board;
    read_line(reader, "sides", 0, 2);
    read_board_size(reader, board, &MARBLES_FORMAT);
    Span header = read_line_span(reader);
    read_board(reader, board, &MARBLES_FORMAT, check_cell);
    for (int piece = MARBLES_HOLE; piece <= MARBLES_BLUE && read_all_ok(reader); piece++) {
        if (!board_has(board, board_find(board, piece))) {
            read_reject(reader, header, MESSAGE("piece_missing", TERM("piece", PIECES[piece])));
        }
    }
}

void marbles_write(const Board *board, Text *out) {
    TEXT_ADD_LINE(out, board->rows, board->cols);
    board_write_signs(board, MARBLES_SIGNS, out);
}

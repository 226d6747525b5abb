#include "base/packed_cell.h"
#include "newgame.h"

static const Binding BINDINGS[] = {
    {BIND_BOARD("cell", colours)},
    {BIND("count", count)},
    {BIND_ITEMS("piece_row", placings, row)},
    {BIND_ITEMS("piece_col", placings, col)},
    {BIND_ITEMS("heading", placings, heading)},
    {0},
};

// The first of `count` pieces that starts on the cell, or else `count`.
static int piece_on(const Input *input, Cell cell, int count) {
    int piece = 0;
    while (piece < count && !same_cell(newgame_first_cell(&input->placings[piece]), cell)) {
        piece++;
    }
    return piece;
}

static void check_piece(Reader *reader, Input *input, Slice name, int index) {
    if (!slice_equals(name, "piece")) {
        return;
    }
    int other = piece_on(input, newgame_first_cell(&input->placings[index]), index);
    if (other < index) {
        read_reject(reader, read_line_span(reader),
                    MESSAGE("cell_shared", NUMBER("other", other + 1)));
    }
}

// Accepted programs differ on whether they play one turn more.
static void check_ending(Reader *reader, Input *input) {
    if (newgame_ending_turn(input, NEWGAME_LAST_TURN + 1) > NEWGAME_LAST_TURN) {
        read_warn(reader, read_header_span(reader), PLAIN_MESSAGE("ends_one_turn_late"));
    }
}

static void place(Placing *placing, Cell cell) {
    placing->row = cell.row + 1;
    placing->col = cell.col + 1;
}

void newgame_repair(Input *input) {
    int side = input->colours.rows;
    for (int piece = 0; piece < input->count; piece++) {
        Placing *placing = &input->placings[piece];
        Cell cell = {smaller(placing->row, side) - 1, smaller(placing->col, side) - 1};
        while (piece_on(input, cell, piece) < piece) {
            cell = cell_wrapped(board_next(&input->colours, cell), side, side);
        }
        place(placing, cell);
    }
}

static EditResult refuse_count(void) {
    return edit_refused(MESSAGE("field_limit", WORDS("symbol", "K"),
                                NUMBER("min", NEWGAME_MIN_PIECES),
                                NUMBER("max", NEWGAME_MAX_PIECES)));
}

static EditResult add_or_turn(Input *input, Cell cell) {
    static const int clockwise[] = {[NEWGAME_RIGHT] = NEWGAME_DOWN,
                                    [NEWGAME_DOWN] = NEWGAME_LEFT,
                                    [NEWGAME_LEFT] = NEWGAME_UP,
                                    [NEWGAME_UP] = NEWGAME_RIGHT};
    int piece = piece_on(input, cell, input->count);
    if (piece < input->count) {
        input->placings[piece].heading = clockwise[input->placings[piece].heading];
    } else if (input->count < NEWGAME_MAX_PIECES) {
        input->placings[input->count++] = (Placing){cell.row + 1, cell.col + 1, NEWGAME_RIGHT};
    } else {
        return refuse_count();
    }
    return edit_made(0);
}

// A piece that is there already takes the other's cell.
static EditResult move_piece(Input *input, Cell from, Cell to) {
    int piece = piece_on(input, from, input->count);
    int other = piece_on(input, to, input->count);
    if (piece == input->count) {
        return edit_refused(PLAIN_MESSAGE("no_piece"));
    }
    if (other < input->count) {
        place(&input->placings[other], from);
    }
    place(&input->placings[piece], to);
    return edit_made(0);
}

static EditResult remove_piece(Input *input, Cell cell) {
    int piece = piece_on(input, cell, input->count);
    if (piece == input->count) {
        return edit_refused(PLAIN_MESSAGE("no_piece"));
    }
    if (input->count == NEWGAME_MIN_PIECES) {
        return refuse_count();
    }
    for (input->count--; piece < input->count; piece++) {
        input->placings[piece] = input->placings[piece + 1];
    }
    return edit_made(0);
}

static EditResult edit_game(Input *input, const State *state, const Edit *edit) {
    bool is_on_board = board_has(&input->colours, edit->cell);
    if (is_on_board && edit_is(edit, "piece")) {
        return add_or_turn(input, edit->cell);
    }
    if (is_on_board && edit_is(edit, "move")) {
        return move_piece(input, cell_unpacked(edit->values[2]), edit->cell);
    }
    if (is_on_board && edit_is(edit, "remove")) {
        return remove_piece(input, edit->cell);
    }
    return edit_by_format(input, edit);
}

DEFINE_PROBLEM(newgame, .bindings = BINDINGS,
               .checks = {.item = check_piece, .input = check_ending}, .repair = newgame_repair,
               .edit = edit_game, .generate = newgame_generate, .view_setup = newgame_view_setup,
               .mark = newgame_mark);

#include "dust.h"

static const Binding BINDINGS[] = {{BIND("seconds", seconds)}, {BIND_BOARD("cell", room)}, {0}};

// The second purifier cell must lie under the first, and there is no third.
static void check_cell(Reader *reader, const Input *input, Cell cell) {
    const Board *room = &input->room;
    bool is_purifier = BOARD_AT(room, cell) == DUST_PURIFIER;
    int above = 0;
    for (int row = 0; cell.col == 0 && row < cell.row; row++) {
        above += room->at[row][0] == DUST_PURIFIER;
    }
    bool is_lower = above == 1 && room->at[cell.row - 1][0] == DUST_PURIFIER;
    if (is_purifier ? cell.col > 0 || (above > 0 && !is_lower) : is_lower) {
        read_reject(reader, read_value_span(reader), PLAIN_MESSAGE("purifier_shape"));
    } else if (is_purifier &&
               !within(cell.row, RANGE(DUST_ROWS_CLEAR, room->rows - 1 - DUST_ROWS_CLEAR))) {
        read_reject(reader, read_value_span(reader), PLAIN_MESSAGE("purifier_near_wall"));
    }
}

static void find_purifier(Reader *reader, Input *input) {
    input->upper = board_find(&input->room, DUST_PURIFIER).row;
    if (input->upper == input->room.rows) {
        read_reject(reader, read_header_span(reader), PLAIN_MESSAGE("purifier_missing"));
    }
}

// Moves the purifier to row `upper`, or as near to it as the statement allows.
static void repair(Input *input) {
    Board *room = &input->room;
    for (int row = 0; row < room->rows; row++) {
        room->at[row][0] = larger(room->at[row][0], 0);
    }
    input->upper = clamped(input->upper, dust_upper_rows(room));
    room->at[input->upper][0] = room->at[input->upper + 1][0] = DUST_PURIFIER;
}

static EditResult edit_room(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "length")) {
        return edit_length(&input->seconds, edit, DUST_MAX_SECONDS);
    }
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    if (!board_has(&input->room, edit->cell)) {
        return edit_impossible();
    }
    if (edit_is(edit, "purifier")) {
        input->upper = edit->cell.row;
        return edit_made(0);
    }
    enum { ADDED = 25 };
    int *amount = &BOARD_AT(&input->room, edit->cell);
    return *amount == DUST_PURIFIER ? edit_refused(PLAIN_MESSAGE("purifier_holds_none"))
                                    : edit_amount(amount, edit, ADDED, DUST_MAX_AMOUNT);
}

void dust_fill(Input *input, int percent, Range amounts, Random *random) {
    Range rows = dust_upper_rows(&input->room);
    board_scatter(&input->room, percent, amounts, random);
    input->upper = random_edgy(random, rows.min, rows.max);
}

// A few dusty cells show the spreading best, and a long run carries their dust round a whole loop.
static void generate(Input *input, Sizing sizing, Random *random) {
    Dimension side = {DUST_MIN_SIDE, 7, 7, 11, BOARD_MAX_SIDE};
    input->room.rows = pick_dimension(sizing, random, side);
    input->room.cols = pick_dimension(sizing, random, side);
    input->seconds = pick_dimension(sizing, random, (Dimension){1, 12, 8, 30, DUST_MAX_SECONDS});
    bool is_large = sizing == SIZING_MAX || sizing == SIZING_LOPSIDED;
    int percent = random_between(random, 5, is_large ? 110 : 25);
    dust_fill(input, percent, RANGE(1, is_large ? DUST_MAX_AMOUNT : 99), random);
}

DEFINE_PROBLEM(dust, .bindings = BINDINGS, .checks = {.cell = check_cell, .input = find_purifier},
               .repair = repair, .edit = edit_room, .generate = generate,
               .view_setup = dust_view_setup, .mark = dust_mark);

#include "shark.h"

static const Binding BINDINGS[] = {{BIND_BOARD("cell", sea)}, {0}};

static void check_cell(Reader *reader, const Input *input, Cell cell) {
    int content = BOARD_AT(&input->sea, cell);
    Cell first = content == SHARK_ITSELF ? shark_find(&input->sea) : cell;
    if (!same_cell(first, cell)) {
        read_reject(
            reader, read_value_span(reader),
            MESSAGE("second_shark", NUMBER("row", first.row + 1), NUMBER("col", first.col + 1)));
    } else if (content > SHARK_LARGEST_FISH && content != SHARK_ITSELF) {
        read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("fish_too_large"));
    }
}

static void find_shark(Reader *reader, Input *input) {
    input->start = shark_find(&input->sea);
    if (!board_has(&input->sea, input->start)) {
        read_reject(reader, read_header_span(reader), PLAIN_MESSAGE("no_shark"));
    }
}

// A sea that has lost its shark gets it back at `start`, or on the nearest cell.
static void repair(Input *input) {
    Board *sea = &input->sea;
    int last = sea->rows - 1;
    if (!board_has(sea, shark_find(sea))) {
        sea->at[smaller(input->start.row, last)][smaller(input->start.col, last)] = SHARK_ITSELF;
    }
}

static EditResult edit_sea(Input *input, const State *state, const Edit *edit) {
    Board *sea = &input->sea;
    if (edit_is(edit, "resize") || edit_is(edit, "clear") || !board_has(sea, edit->cell)) {
        return edit_by_format(input, edit);
    }
    int typed = edit_is(edit, "set") ? edit->values[2] : SHARK_EMPTY;
    if (edit_is(edit, "start") || typed == SHARK_ITSELF) {
        BOARD_AT(sea, input->start) = SHARK_EMPTY;
        input->start = edit->cell;
        return edit_made(0);
    }
    if (same_cell(edit->cell, input->start)) {
        return edit_refused(PLAIN_MESSAGE("shark_is_here"));
    }
    if (typed > SHARK_LARGEST_FISH) {
        return edit_refused(PLAIN_MESSAGE("fish_limit"));
    }
    // Neither counting up nor toggling may make a second shark.
    if (edit_is(edit, "count_up") && BOARD_AT(sea, edit->cell) >= SHARK_LARGEST_FISH) {
        BOARD_AT(sea, edit->cell) = SHARK_EMPTY;
        return edit_made(0);
    }
    EditResult result = edit_by_format(input, edit);
    return BOARD_AT(sea, edit->cell) == SHARK_ITSELF ? edit_impossible() : result;
}

DEFINE_PROBLEM(shark, .bindings = BINDINGS, .checks = {.cell = check_cell, .input = find_shark},
               .repair = repair, .edit = edit_sea, .generate = shark_generate,
               .view_setup = shark_view_setup, .mark = shark_mark);

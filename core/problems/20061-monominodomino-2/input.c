#include "domino.h"

#include <string.h>

static const Binding BINDINGS[] = {
    {BIND("count", count)},
    {BIND_ITEMS("kind", blocks, kind)},
    {BIND_ITEMS("block_row", blocks, row)},
    {BIND_ITEMS("block_col", blocks, col)},
    {0},
};

Block domino_fitted(Block block) {
    block.row = (uint8_t)smaller(block.row, DOMINO_LANES - 1 - (block.kind == DOMINO_TALL));
    block.col = (uint8_t)smaller(block.col, DOMINO_LANES - 1 - (block.kind == DOMINO_WIDE));
    return block;
}

static void check_block(Reader *reader, Input *input, Slice name, int index) {
    Block block = input->blocks[index];
    Block fitted = domino_fitted(block);
    if (fitted.row != block.row || fitted.col != block.col) {
        const char *id = block.kind == DOMINO_WIDE ? "sticks_out_right" : "sticks_out_below";
        read_reject(reader, read_line_span(reader), PLAIN_MESSAGE(id));
    }
}

static void repair(Input *input) {
    for (int index = 0; index < input->count; index++) {
        input->blocks[index] = domino_fitted(input->blocks[index]);
    }
}

// The edit is shown with so many blocks played out, so that the next one follows them.
static EditResult shown_after(const Input *input, int blocks) {
    State state = {0};
    int steps = 0;
    while (state.placed < blocks) {
        steps += domino_play_block(input, &state);
    }
    return edit_made(steps);
}

static EditResult insert_block(Input *input, int index, Block block) {
    if (input->count == DOMINO_MAX_BLOCKS) {
        return edit_refused(MESSAGE("length_limit", NUMBER("max", DOMINO_MAX_BLOCKS)));
    }
    Block *place = input->blocks + index;
    memmove(place + 1, place, (size_t)(input->count++ - index) * sizeof block);
    *place = domino_fitted(block);
    return shown_after(input, index + 1);
}

static Block remove_block(Input *input, int index) {
    Block *place = input->blocks + index;
    Block block = *place;
    memmove(place, place + 1, (size_t)(--input->count - index) * sizeof block);
    return block;
}

EditResult domino_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    int shown = state->placed - 1;
    if (shown < 0 && !edit_is(edit, "insert")) {
        return edit_refused(PLAIN_MESSAGE("no_block"));
    }
    if (edit_is(edit, "remove")) {
        if (input->count == 1) {
            return edit_refused(PLAIN_MESSAGE("only_block"));
        }
        remove_block(input, shown);
        return shown_after(input, shown);
    }
    if (!inside_grid(edit->cell, DOMINO_LANES, DOMINO_LANES)) {
        return edit_refused(PLAIN_MESSAGE("not_red"));
    }
    Block block = {.row = (uint8_t)edit->cell.row, .col = (uint8_t)edit->cell.col};
    if (edit_is(edit, "move")) {
        block.kind = remove_block(input, shown).kind;
        return insert_block(input, shown, block);
    }
    if (edit_is(edit, "insert") && within(edit->values[2], RANGE(DOMINO_SINGLE, DOMINO_TALL))) {
        block.kind = (uint8_t)edit->values[2];
        return insert_block(input, shown + 1, block);
    }
    return edit_impossible();
}

DEFINE_PROBLEM(domino, .bindings = BINDINGS, .checks.item = check_block, .repair = repair,
               .edit = domino_edit, .generate = domino_generate, .mark = domino_mark,
               .view_setup = domino_view_setup);

#include "firestorm.h"

static const Binding BINDINGS[] = {
    {BIND("power", power)},
    {BIND("spell_count", spell_count)},
    {BIND_BOARD("cell", ice)},
    {BIND_ARRAY("level", levels)},
    {0},
};

// Records a spell after those that have been played, and forgets the rest. Its level is the least
// whose top left block holds the cell.
static EditResult cast(Input *input, int played, Cell cell) {
    if (played == FIRESTORM_MAX_SPELLS) {
        return edit_refused(MESSAGE("length_limit", NUMBER("max", FIRESTORM_MAX_SPELLS)));
    }
    uint8_t level = 0;
    while (larger(cell.row, cell.col) >= 1 << level) {
        level++;
    }
    input->levels[played] = level;
    input->spell_count = played + 1;
    return edit_made(2 * input->spell_count);
}

static EditResult set_last_level(Input *input, int level) {
    if (!within(level, RANGE(0, input->power))) {
        return edit_refused(MESSAGE("field_limit", WORDS("symbol", "L"), NUMBER("min", 0),
                                    NUMBER("max", input->power)));
    }
    input->levels[input->spell_count - 1] = (uint8_t)level;
    return edit_made(2 * input->spell_count - 1);
}

EditResult firestorm_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    if (edit_is(edit, "level")) {
        return set_last_level(input, edit->values[0]);
    }
    if (!board_has(&input->ice, edit->cell)) {
        return edit_impossible();
    }
    return edit_is(edit, "cast")
               ? cast(input, state->spell, edit->cell)
               : edit_amount(&BOARD_AT(&input->ice, edit->cell), edit, 1, FIRESTORM_MAX_ICE);
}

void firestorm_fill(Input *input, int percent, Range amounts, Random *random) {
    board_reset(&input->ice, 1 << input->power, 1 << input->power, 0);
    board_scatter(&input->ice, percent, amounts, random);
    for (int spell = 0; spell < input->spell_count; spell++) {
        input->levels[spell] = (uint8_t)random_between(random, 0, input->power);
    }
}

// A turn changes the answer only through the holes that it moves. So the ice has some, and is thin
// enough for the spells to make more, but not to melt it all.
void firestorm_generate(Input *input, Sizing sizing, Random *random) {
    input->power = pick_dimension(sizing, random,
                                  (Dimension){FIRESTORM_MIN_POWER, 3, 3, 4, FIRESTORM_MAX_POWER});
    input->spell_count =
        pick_dimension(sizing, random, (Dimension){1, 6, 5, 10, FIRESTORM_MAX_SPELLS});
    if (input->spell_count == FIRESTORM_MAX_SPELLS) {
        firestorm_fill(input, 100, RANGE(random_edgy(random, 0, 90), FIRESTORM_MAX_ICE), random);
    } else {
        int percent = random_between(random, 70, sizing == SIZING_MID ? 85 : 100);
        firestorm_fill(input, percent, RANGE(1, input->spell_count + 2), random);
    }
}

DEFINE_PROBLEM(firestorm, .bindings = BINDINGS, .edit = firestorm_edit,
               .generate = firestorm_generate, .view_setup = firestorm_view_setup,
               .mark = firestorm_mark);

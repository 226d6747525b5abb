#include "copyspell.h"

enum { FACING_RIGHT = 5 };

static const Binding BINDINGS[] = {
    {BIND("count", count)},
    {BIND("rounds", rounds)},
    {BIND_ITEMS("fish_row", fish, cell.row)},
    {BIND_ITEMS("fish_col", fish, cell.col)},
    {BIND_ITEMS("heading", fish, heading)},
    {BIND("shark_row", shark.row)},
    {BIND("shark_col", shark.col)},
    {0},
};

static int promised_rounds(const Input *input) {
    int total;
    return copyspell_rounds_within(input, COPYSPELL_PROMISED, &total);
}

static void check_growth(Reader *reader, Input *input) {
    int total;
    bool is_countable =
        copyspell_rounds_within(input, COPYSPELL_COUNTABLE, &total) == input->rounds;
    if (!is_countable) {
        read_reject(reader, read_header_span(reader),
                    MESSAGE("far_too_many_fish", NUMBER("max", promised_rounds(input))));
    } else if (total > COPYSPELL_PROMISED) {
        read_warn(reader, read_header_span(reader),
                  MESSAGE("too_many_fish", NUMBER("max", promised_rounds(input))));
    }
}

static void repair(Input *input) {
    input->rounds = promised_rounds(input);
}

// The one that is listed last, or NULL.
static Fish *fish_in(Input *input, Cell cell) {
    for (int index = input->count - 1; index >= 0; index--) {
        if (same_cell(input->fish[index].cell, cell)) {
            return &input->fish[index];
        }
    }
    return NULL;
}

static EditResult add_fish(Input *input, Cell cell, int heading) {
    if (!within(heading, RANGE(1, COPYSPELL_HEADINGS))) {
        return edit_refused(PLAIN_MESSAGE("no_heading"));
    }
    if (input->count == COPYSPELL_MAX_FISH) {
        return edit_refused(PLAIN_MESSAGE("fish_limit"));
    }
    input->fish[input->count++] = (Fish){cell, heading};
    return edit_made(0);
}

static EditResult edit_cell(Input *input, const Edit *edit) {
    Cell cell = {edit->values[0], edit->values[1]};
    Fish *fish = fish_in(input, cell);
    if (edit_is(edit, "shark")) {
        input->shark = cell;
    } else if (edit_is(edit, "add")) {
        return add_fish(input, cell, FACING_RIGHT);
    } else if (edit_is(edit, "add_facing")) {
        return add_fish(input, cell, edit->values[2]);
    } else if (!fish) {
        return edit_refused(PLAIN_MESSAGE("no_fish"));
    } else if (edit_is(edit, "turn")) {
        fish->heading = fish->heading % COPYSPELL_HEADINGS + 1;
    } else if (!edit_is(edit, "remove")) {
        return edit_impossible();
    } else if (input->count == 1) {
        return edit_refused(PLAIN_MESSAGE("fish_limit"));
    } else {
        input->count--;
        memmove(fish, fish + 1, (size_t)(input->fish + input->count - fish) * sizeof *fish);
    }
    return edit_made(0);
}

static EditResult edit_sea(Input *input, const State *state, const Edit *edit) {
    EditResult result = edit_made(0);
    if (edit_is(edit, "clear")) {
        input->count = 1;
    } else if (edit_is(edit, "length")) {
        result = edit_length(&input->rounds, edit, COPYSPELL_MAX_ROUNDS);
    } else if (inside_grid(edit->cell, COPYSPELL_SIDE, COPYSPELL_SIDE)) {
        result = edit_cell(input, edit);
    } else {
        return edit_impossible();
    }
    if (result.made && promised_rounds(input) < input->rounds) {
        result.remark = MESSAGE("rounds_lowered", NUMBER("max", promised_rounds(input)));
    }
    return result;
}

DEFINE_PROBLEM(copyspell, .bindings = BINDINGS, .checks.input = check_growth, .repair = repair,
               .edit = edit_sea, .generate = copyspell_generate, .view_setup = copyspell_view_setup,
               .mark = copyspell_mark);

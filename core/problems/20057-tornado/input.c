#include "tornado.h"

static const Binding BINDINGS[] = {
    {BIND("size", size), .fault = "size_even"}, {BIND_GRID("cell", sand)}, {0}};

static bool is_centre(const Input *input, Cell cell) {
    return same_cell(cell, (Cell){input->size / 2, input->size / 2});
}

// The tornado never enters the centre, so sand there would simply stay.
static void check_cell(Reader *reader, const Input *input, Cell cell) {
    if (is_centre(input, cell) && input->sand[cell.row][cell.col] != 0) {
        read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("sand_on_centre"));
    }
}

static void repair(Input *input) {
    input->sand[input->size / 2][input->size / 2] = 0;
}

static EditResult edit_sand(Input *input, const State *state, const Edit *edit) {
    enum { ADDED = 100 };
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    if (!inside_grid(edit->cell, input->size, input->size)) {
        return edit_impossible();
    }
    if (is_centre(input, edit->cell)) {
        return edit_refused(PLAIN_MESSAGE("centre_holds_none"));
    }
    int amount = input->sand[edit->cell.row][edit->cell.col];
    EditResult result = edit_amount(&amount, edit, ADDED, TORNADO_MAX_AMOUNT);
    input->sand[edit->cell.row][edit->cell.col] = (int16_t)amount;
    return result;
}

void tornado_fill(Input *input, int percent, Range amounts, Random *random) {
    for (int row = 0; row < input->size; row++) {
        for (int col = 0; col < input->size; col++) {
            if (random_chance(random, percent)) {
                input->sand[row][col] = (int16_t)random_between(random, amounts.min, amounts.max);
            }
        }
    }
}

// A few heaps show the pattern best, and from 100 up none of their shares is 0.
static void generate(Input *input, Sizing sizing, Random *random) {
    Dimension rings = {1, 2, 2, 5, TORNADO_MAX_SIDE / 2};
    input->size = 2 * pick_dimension(sizing, random, rings) + 1;
    int percent = sizing == SIZING_MAX ? 100 : random_between(random, 15, 60);
    int least = sizing == SIZING_MID ? 100 : 0;
    tornado_fill(input, percent, RANGE(least, TORNADO_MAX_AMOUNT), random);
}

static Extent extent(const Input *input) {
    size_t rows = (size_t)input->size, margins = 2 * (size_t)TORNADO_MARGIN;
    return (Extent){offsetof(Input, sand) + rows * sizeof input->sand[0],
                    offsetof(State, sand) + (rows + margins) * sizeof(int[TORNADO_PADDED_SIDE])};
}

DEFINE_PROBLEM(tornado, .extent = extent, .bindings = BINDINGS, .checks = {.cell = check_cell},
               .repair = repair, .edit = edit_sand, .generate = generate,
               .view_setup = tornado_view_setup, .mark = tornado_mark);

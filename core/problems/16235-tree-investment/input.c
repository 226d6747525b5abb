#include "forest.h"

static const Binding BINDINGS[] = {
    {BIND("count", count)},
    {BIND("years", years)},
    {BIND_BOARD("supply", supply)},
    {BIND_ITEMS("tree_row", trees, row)},
    {BIND_ITEMS("tree_col", trees, col)},
    {BIND_ITEMS("age", trees, age)},
    {0},
};

// The first of the first `count` trees that is in the cell, or else `count`.
static int tree_in(const Input *input, Cell cell, int count) {
    int index = 0;
    while (index < count && !same_cell(forest_cell_of(input->trees[index]), cell)) {
        index++;
    }
    return index;
}

static void check_tree(Reader *reader, Input *input, Slice name, int index) {
    if (!slice_equals(name, "tree")) {
        return;
    }
    int other = tree_in(input, forest_cell_of(input->trees[index]), index);
    if (other < index) {
        read_warn(reader, read_line_span(reader),
                  MESSAGE("cell_shared", NUMBER("other", other + 1)));
    }
}

// A tree whose cell is taken moves on to the next free one.
static void repair(Input *input) {
    for (int index = 0; index < input->count; index++) {
        Tree *tree = &input->trees[index];
        Cell cell = forest_cell_of(*tree);
        while (tree_in(input, cell, index) < index) {
            cell = board_next(&input->supply, cell);
            cell.row %= input->supply.rows;
        }
        *tree = (Tree){cell.row + 1, cell.col + 1, tree->age};
    }
}

// Those outside the field, and those in `cell`.
static void remove_trees(Input *input, Cell cell) {
    int kept = 0;
    for (int index = 0; index < input->count; index++) {
        Cell own = forest_cell_of(input->trees[index]);
        input->trees[kept] = input->trees[index];
        kept += board_has(&input->supply, own) && !same_cell(own, cell);
    }
    input->count = smaller(kept, forest_cells(input));
}

static EditResult edit_cell(Input *input, const Edit *edit) {
    if (edit_is(edit, "remove")) {
        remove_trees(input, edit->cell);
        return edit_made(0);
    }
    bool is_typed = edit_is(edit, "age") && within(edit->values[2], RANGE(0, 9));
    if (!is_typed && !edit_is(edit, "tree")) {
        int *supply = &BOARD_AT(&input->supply, edit->cell);
        EditResult result = edit_amount(supply, edit, 1, FOREST_MAX_SUPPLY);
        *supply = larger(*supply, 1);
        return result;
    }
    // It leaves a free cell for each tree that may still be added.
    repair(input);
    Tree *tree = &input->trees[tree_in(input, edit->cell, input->count)];
    if (tree == input->trees + input->count) {
        *tree = (Tree){edit->cell.row + 1, edit->cell.col + 1, 0};
        input->count++;
    }
    int wanted = is_typed ? edit->values[2] : tree->age + 1;
    tree->age = wrapped(wanted - 1, FOREST_MAX_AGE) + 1;
    return edit_made(0);
}

EditResult forest_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        input->count = 0;
        return edit_by_format(input, edit);
    }
    if (edit_is(edit, "resize")) {
        EditResult result = edit_by_format(input, edit);
        remove_trees(input, (Cell){-1, -1});
        return result;
    }
    return board_has(&input->supply, edit->cell) ? edit_cell(input, edit) : edit_impossible();
}

static Extent extent(const Input *input) {
    return (Extent){sizeof(Input),
                    offsetof(State, plots) + (size_t)forest_cells(input) * sizeof(Plot)};
}

DEFINE_PROBLEM(forest, .bindings = BINDINGS, .checks.item = check_tree, .repair = repair,
               .edit = forest_edit, .generate = forest_generate, .extent = extent,
               .view_setup = forest_view_setup, .mark = forest_mark);

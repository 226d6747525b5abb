#include "fireballs.h"

static const Binding BINDINGS[] = {
    {BIND("size", size)},
    {BIND("count", count)},
    {BIND("rounds", rounds)},
    {BIND_ITEMS("ball_row", balls, row)},
    {BIND_ITEMS("ball_col", balls, col)},
    {BIND_ITEMS("mass", balls, mass)},
    {BIND_ITEMS("speed", balls, speed)},
    {BIND_ITEMS("heading", balls, heading)},
    {0},
};

static void check_ball(Reader *reader, Input *input, Slice name, int index) {
    int16_t *in_cell = &input->in_cell[input->balls[index].row][input->balls[index].col];
    if (*in_cell) {
        read_warn(reader, read_line_span(reader),
                  MESSAGE("cell_shared", NUMBER("other", *in_cell)));
    }
    *in_cell = (int16_t)(index + 1);
}

static EditResult resize(Input *input, int size) {
    if (!within(size, RANGE(FIREBALLS_MIN_SIDE, BOARD_MAX_SIDE))) {
        return edit_refused(MESSAGE("size_limit", NUMBER("min", FIREBALLS_MIN_SIDE),
                                    NUMBER("max", BOARD_MAX_SIDE)));
    }
    int kept = 0;
    for (int index = 0; index < input->count; index++) {
        input->balls[kept] = input->balls[index];
        kept += input->balls[kept].row <= size && input->balls[kept].col <= size;
    }
    input->size = size;
    input->count = smaller(kept, size * size);
    return edit_made(0);
}

static EditResult edit_ball(Input *input, ListedBall *ball, const Edit *edit) {
    enum { ADDED_MASS = 5 };
    if (edit_is(edit, "ball")) {
        ball->heading = (ball->heading + 1) % FIREBALLS_HEADINGS;
    } else if (edit_is(edit, "heavier")) {
        ball->mass = (ball->mass + ADDED_MASS - 1) % FIREBALLS_MAX_MASS + 1;
    } else if (edit_is(edit, "mass")) {
        ball->mass = clamped(edit->values[2], RANGE(1, FIREBALLS_MAX_MASS));
    } else if (edit_is(edit, "faster")) {
        ball->speed = ball->speed % FIREBALLS_MAX_SPEED + 1;
    } else if (edit_is(edit, "speed")) {
        ball->speed = clamped(edit->values[2], RANGE(1, FIREBALLS_MAX_SPEED));
    } else if (edit_is(edit, "remove")) {
        *ball = input->balls[--input->count];
    } else {
        return edit_impossible();
    }
    return edit_made(0);
}

EditResult fireballs_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        input->count = 0;
        return edit_made(0);
    }
    if (edit_is(edit, "resize")) {
        return resize(input, edit->values[0]);
    }
    if (edit_is(edit, "length")) {
        return edit_length(&input->rounds, edit, FIREBALLS_MAX_ROUNDS);
    }
    if (!inside_grid(edit->cell, input->size, input->size)) {
        return edit_impossible();
    }
    int row = edit->values[0];
    int col = edit->values[1];
    if (input->in_cell[row][col]) {
        return edit_ball(input, &input->balls[input->in_cell[row][col] - 1], edit);
    }
    if (!edit_is(edit, "ball")) {
        return edit_refused(PLAIN_MESSAGE("no_fireball"));
    }
    // Where fireballs share cells, the list can be full before the grid is.
    if (input->count == input->size * input->size) {
        return edit_impossible();
    }
    input->balls[input->count++] = (ListedBall){row, col, .mass = 10, .speed = 1, .heading = 2};
    return edit_made(0);
}

DEFINE_PROBLEM(fireballs, .bindings = BINDINGS, .checks.item = check_ball, .edit = fireballs_edit,
               .generate = fireballs_generate, .view_setup = fireballs_view_setup,
               .mark = fireballs_mark, .has_diagonals = true);

#include "fishing.h"

static const Binding BINDINGS[] = {
    {BIND("rows", rows)},
    {BIND("cols", cols)},
    {BIND("count", count)},
    {BIND_ITEMS("shark_row", sharks, row)},
    {BIND_ITEMS("shark_col", sharks, col)},
    {BIND_ITEMS("speed", sharks, speed)},
    {BIND_ITEMS("heading", sharks, heading)},
    {BIND_ITEMS("shark_size", sharks, size)},
    {0},
};

static void check_shark(Reader *reader, Input *input, Slice name, int index) {
    const Shark *shark = &input->sharks[index];
    int16_t *in_cell = &input->in_cell[shark->row][shark->col];
    int16_t *of_size = &input->of_size[shark->size];
    if (*in_cell) {
        read_reject(reader, read_line_span(reader),
                    MESSAGE("cell_shared", NUMBER("other", *in_cell)));
    } else if (*of_size) {
        read_warn(reader, read_value_span(reader),
                  MESSAGE("size_shared", NUMBER("other", *of_size)));
    }
    *in_cell = *of_size = (int16_t)(index + 1);
}

// The next that no shark has, or else `size` itself.
static int next_size(const Input *input, int size) {
    int next = size % FISHING_SIZE + 1;
    while (next != size && input->of_size[next]) {
        next = next % FISHING_SIZE + 1;
    }
    return next;
}

static EditResult resize(Input *input, int rows, int cols) {
    if (!within(rows, RANGE(2, FISHING_SIDE)) || !within(cols, RANGE(2, FISHING_SIDE))) {
        return edit_refused(MESSAGE("size_limit", NUMBER("min", 2), NUMBER("max", FISHING_SIDE)));
    }
    int kept = 0;
    for (int index = 0; index < input->count; index++) {
        input->sharks[kept] = input->sharks[index];
        kept += input->sharks[kept].row <= rows && input->sharks[kept].col <= cols;
    }
    input->rows = rows;
    input->cols = cols;
    input->count = kept;
    return edit_made(0);
}

static EditResult edit_pool(Input *input, const State *state, const Edit *edit) {
    static const uint8_t CLOCKWISE[] = {0, FISHING_RIGHT, FISHING_LEFT, FISHING_DOWN, FISHING_UP};
    if (edit_is(edit, "clear")) {
        input->count = 0;
        return edit_made(0);
    }
    if (edit_is(edit, "resize")) {
        return resize(input, edit->values[0], edit->values[1]);
    }
    if (!inside_grid(edit->cell, input->rows, input->cols)) {
        return edit_impossible();
    }
    uint8_t row = (uint8_t)edit->values[0];
    uint8_t col = (uint8_t)edit->values[1];
    Shark *shark = input->in_cell[row][col] ? &input->sharks[input->in_cell[row][col] - 1] : NULL;
    if (!shark && edit_is(edit, "shark")) {
        input->sharks[input->count++] =
            (Shark){row, col, FISHING_RIGHT, .speed = 1, .size = next_size(input, FISHING_SIZE)};
    } else if (!shark) {
        return edit_refused(PLAIN_MESSAGE("no_shark"));
    } else if (edit_is(edit, "shark")) {
        shark->heading = CLOCKWISE[shark->heading];
    } else if (edit_is(edit, "faster")) {
        shark->speed = (int16_t)((shark->speed + 1) % (FISHING_SPEED + 1));
    } else if (edit_is(edit, "speed")) {
        shark->speed = (int16_t)clamped(edit->values[2], RANGE(0, FISHING_SPEED));
    } else if (edit_is(edit, "larger")) {
        shark->size = next_size(input, shark->size);
    } else if (edit_is(edit, "remove")) {
        *shark = input->sharks[--input->count];
    } else {
        return edit_impossible();
    }
    return edit_made(0);
}

// Cells and sizes are each dealt in rising order, so that none repeats, and shuffled apart.
void fishing_fill(Input *input, int percent, int fastest, Random *random) {
    int cells = input->rows * input->cols;
    int gap = random_chance(random, 85) ? 1 : FISHING_SIZE / cells;
    for (int cell = 0; cell < cells; cell++) {
        if (!random_chance(random, percent)) {
            continue;
        }
        int last = input->count++;
        Shark shark = {.row = (uint8_t)(cell / input->cols + 1),
                       .col = (uint8_t)(cell % input->cols + 1)};
        shark.heading = (uint8_t)random_between(random, FISHING_UP, FISHING_LEFT);
        shark.speed = (int16_t)random_between(random, 0, fastest);
        Shark *moved = &input->sharks[random_between(random, 0, last)];
        input->sharks[last] = *moved;
        *moved = shark;
        Shark *resized = &input->sharks[random_between(random, 0, last)];
        moved->size = resized->size;
        resized->size = last * gap + random_between(random, 1, gap);
    }
}

// Sharks meet only in a crowded pool, and a few round trips show as much as many.
static void generate(Input *input, Sizing sizing, Random *random) {
    input->rows = pick_dimension(sizing, random, (Dimension){2, 4, 4, 7, FISHING_SIDE});
    input->cols = pick_dimension(sizing, random, (Dimension){2, 4, 5, 8, FISHING_SIDE});
    int percent =
        sizing == SIZING_MAX ? 100 : random_between(random, 25, sizing == SIZING_MID ? 45 : 90);
    fishing_fill(input, percent, sizing >= SIZING_MAX ? FISHING_SPEED : 9, random);
}

DEFINE_PROBLEM(fishing, .bindings = BINDINGS, .checks.item = check_shark, .edit = edit_pool,
               .generate = generate, .view_setup = fishing_view_setup, .mark = fishing_mark);

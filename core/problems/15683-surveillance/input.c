#include "cameras.h"

static const Binding BINDINGS[] = {{BIND_BOARD("cell", office)}, {0}};

static void check_cell(Reader *reader, const Input *input, Cell cell) {
    if (within(BOARD_AT(&input->office, cell), CAMERAS_TYPES) &&
        board_count(&input->office, CAMERAS_TYPES) == CAMERAS_MOST + 1) {
        read_reject(reader, read_value_span(reader),
                    MESSAGE("camera_too_many", NUMBER("max", CAMERAS_MOST)));
    }
}

// The best setting is shown after every edit, so that one can watch it change.
static EditResult edit_office(Input *input, const State *state, const Edit *edit) {
    EditResult result = edit_by_format(input, edit);
    if (board_count(&input->office, CAMERAS_TYPES) > CAMERAS_MOST) {
        return edit_refused(MESSAGE("camera_limit", NUMBER("max", CAMERAS_MOST)));
    }
    return result.made ? edit_made(EDIT_LAST_STEP) : result;
}

// A camera that looks every way leaves nothing to choose, so most offices have none.
static void generate(Input *input, Sizing sizing, Random *random) {
    Board *office = &input->office;
    Dimension side = {1, 4, 5, 7, BOARD_MAX_SIDE};
    office->rows = pick_dimension(sizing, random, side);
    office->cols = pick_dimension(sizing, random, side);
    int count = pick_dimension(sizing, random, (Dimension){0, 4, 3, 5, CAMERAS_MOST});
    board_scatter(office, random_between(random, 0, 22), CAMERAS_WALLS, random);
    int last_type = random_chance(random, 30) ? CAMERAS_LAST_TYPE : CAMERAS_LAST_TYPE - 1;
    board_place(office, count, RANGE(1, last_type), random);
}

DEFINE_PROBLEM(cameras, .bindings = BINDINGS, .checks.cell = check_cell, .edit = edit_office,
               .generate = generate, .view_setup = cameras_view_setup, .mark = cameras_mark);

#include "lab.h"

static const Binding BINDINGS[] = {{BIND_BOARD("cell", lab)}, {0}};

static bool has_room_for_walls(const Board *lab) {
    return lab_count(lab, LAB_EMPTY) >= LAB_NEW_WALLS;
}

static bool has_stated_viruses(const Board *lab) {
    return within(lab_count(lab, LAB_VIRUS), RANGE(LAB_MIN_VIRUSES, LAB_MAX_VIRUSES));
}

static void check_counts(Reader *reader, Input *input) {
    if (!has_room_for_walls(&input->lab)) {
        read_reject(reader, read_header_span(reader), PLAIN_MESSAGE("no_room_for_walls"));
    } else if (!has_stated_viruses(&input->lab)) {
        read_warn(reader, read_header_span(reader),
                  MESSAGE("virus_count", NUMBER("count", lab_count(&input->lab, LAB_VIRUS))));
    }
}

// The outcome is shown after every edit, so that one can watch the best walls move.
static EditResult edit_lab(Input *input, const State *state, const Edit *edit) {
    Board *lab = &input->lab;
    EditResult result = edit_by_format(input, edit);
    if (!result.made) {
        return result;
    }
    if (edit_is(edit, "clear")) {
        lab->at[0][0] = lab->at[0][1] = LAB_VIRUS;
    }
    return has_room_for_walls(lab) && has_stated_viruses(lab)
               ? edit_made(EDIT_LAST_STEP)
               : edit_refused(PLAIN_MESSAGE("lab_limits"));
}

void lab_fill(Board *lab, int wall_percent, int viruses, Random *random) {
    viruses = smaller(viruses, lab->rows * lab->cols - LAB_NEW_WALLS);
    board_scatter(lab, wall_percent, RANGE(LAB_WALL, LAB_WALL), random);
    while (lab_count(lab, LAB_EMPTY) < viruses + LAB_NEW_WALLS) {
        Cell cell = board_any_cell(lab, random);
        BOARD_AT(lab, cell) = LAB_EMPTY;
    }
    board_place(lab, viruses, RANGE(LAB_VIRUS, LAB_VIRUS), random);
}

// Existing walls make narrow passages, which three new ones can shut.
static void generate(Input *input, Sizing sizing, Random *random) {
    Dimension side = {LAB_MIN_SIDE, 4, 6, 7, BOARD_MAX_SIDE};
    input->lab.rows = pick_dimension(sizing, random, side);
    input->lab.cols = pick_dimension(sizing, random, side);
    Dimension viruses = {LAB_MIN_VIRUSES, 3, 2, 3, LAB_MAX_VIRUSES};
    int count =
        random_chance(random, 30) ? LAB_MIN_VIRUSES : pick_dimension(sizing, random, viruses);
    lab_fill(&input->lab, random_between(random, sizing == SIZING_MID ? 18 : 0, 35), count, random);
}

DEFINE_PROBLEM(lab, .bindings = BINDINGS, .checks.input = check_counts, .edit = edit_lab,
               .generate = generate, .view_setup = lab_view_setup, .mark = lab_mark);

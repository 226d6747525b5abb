#include "base/packed_cell.h"
#include "clouds.h"

#include <stdlib.h>

static const Binding BINDINGS[] = {
    {BIND("count", count)},
    {BIND_BOARD("cell", water)},
    {BIND_ITEMS("way", commands, way)},
    {BIND_ITEMS("distance", commands, distance)},
    {0},
};

// Records the command after the present one, and forgets those that came after it.
static EditResult blow(Input *input, int commands_done, Cell from, Cell to) {
    if (!board_has(&input->water, from)) {
        return edit_impossible();
    }
    if (commands_done == CLOUDS_MAX_COMMANDS) {
        return edit_refused(MESSAGE("command_limit", NUMBER("max", CLOUDS_MAX_COMMANDS)));
    }
    int distance = larger(abs(to.row - from.row), abs(to.col - from.col));
    for (int way = 1; way <= CLOUDS_WAYS && distance > 0; way++) {
        if (same_cell(cell_towards(from, clouds_direction(way), distance), to)) {
            input->commands[commands_done] = (Command){way, distance};
            input->count = commands_done + 1;
            return edit_made(EDIT_LAST_STEP);
        }
    }
    return edit_refused(PLAIN_MESSAGE("not_in_line"));
}

EditResult clouds_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    if (!board_has(&input->water, edit->cell)) {
        return edit_impossible();
    }
    if (edit_is(edit, "blow")) {
        return blow(input, state->command, cell_unpacked(edit->values[2]), edit->cell);
    }
    return edit_amount(&BOARD_AT(&input->water, edit->cell), edit, 1, CLOUDS_MAX_WATER);
}

void clouds_fill(Input *input, int size, int percent, Range amounts, int farthest, Random *random) {
    board_reset(&input->water, size, size, 0);
    board_scatter(&input->water, percent, amounts, random);
    for (Command *command = input->commands; command < input->commands + input->count; command++) {
        command->way = random_between(random, 1, CLOUDS_WAYS);
        command->distance = random_between(random, 1, farthest);
    }
}

// The rules turn on whether a cell holds 0, 1 or 2, so small inputs have little water.
void clouds_generate(Input *input, Sizing sizing, Random *random) {
    int size =
        pick_dimension(sizing, random, (Dimension){CLOUDS_MIN_SIDE, 5, 6, 8, BOARD_MAX_SIDE});
    input->count = pick_dimension(sizing, random, (Dimension){1, 6, 5, 8, CLOUDS_MAX_COMMANDS});
    if (sizing == SIZING_TINY) {
        clouds_fill(input, size, random_between(random, 10, 90), RANGE(1, 3), size + 2, random);
    } else if (sizing == SIZING_MID) {
        clouds_fill(input, size, random_between(random, 20, 40), RANGE(1, 4), 3, random);
    } else {
        int percent = random_edgy(random, 10, 100);
        clouds_fill(input, size, percent, RANGE(1, CLOUDS_MAX_WATER), CLOUDS_MAX_DISTANCE, random);
    }
}

DEFINE_PROBLEM(clouds, .bindings = BINDINGS, .edit = clouds_edit, .generate = clouds_generate,
               .view_setup = clouds_view_setup, .mark = clouds_mark, .has_diagonals = true);

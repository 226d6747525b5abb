#include "discs.h"

#include <stdlib.h>

static const Binding BINDINGS[] = {
    {BIND("command_count", command_count)},   {BIND_BOARD("number", numbers)},
    {BIND_ITEMS("every", commands, every)},   {BIND_ITEMS("way", commands, way)},
    {BIND_ITEMS("places", commands, places)}, {0},
};

// Keeps the commands within discs that have been made smaller.
static void repair(Input *input) {
    for (int index = 0; index < input->command_count; index++) {
        DiscCommand *command = &input->commands[index];
        command->every = smaller(command->every, input->numbers.rows);
        command->places = smaller(command->places, input->numbers.cols - 1);
    }
}

// Records the shorter turn between two places after the commands that have begun, and forgets the
// rest.
static EditResult record_turn(Input *input, int begun, Cell from, int to_place) {
    int cols = input->numbers.cols;
    if (!within(to_place, RANGE(1, cols))) {
        return edit_impossible();
    }
    int clockwise = wrapped(to_place - 1 - from.col, cols);
    if (from.row == 0 || clockwise == 0) {
        return edit_refused(PLAIN_MESSAGE(from.row == 0 ? "first_stays" : "same_place"));
    }
    if (begun == DISCS_COMMANDS) {
        return edit_refused(MESSAGE("length_limit", NUMBER("max", DISCS_COMMANDS)));
    }
    int way = 2 * clockwise <= cols ? DISCS_CLOCKWISE : DISCS_ANTICLOCKWISE;
    input->commands[begun] = (DiscCommand){from.row + 1, way, smaller(clockwise, cols - clockwise)};
    input->command_count = begun + 1;
    return edit_made(EDIT_LAST_STEP);
}

EditResult discs_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    if (!board_has(&input->numbers, edit->cell)) {
        return edit_impossible();
    }
    int detail = edit->values[2];
    if (edit_is(edit, "turn")) {
        return record_turn(input, state->command, edit->cell, detail);
    }
    // The number that is shown on the cell began where the disc had not yet turned.
    int row = edit->cell.row;
    int col = wrapped(edit->cell.col - state->turned[row], input->numbers.cols);
    int *number = &input->numbers.at[row][col];
    if (edit_is(edit, "add") && abs(detail) == 1) {
        *number += detail;
    } else if (edit_is(edit, "digit") && within(detail, RANGE(0, 9))) {
        *number = detail > 0 ? detail : *number * 10;
    } else {
        return edit_impossible();
    }
    return within(*number, RANGE(1, DISCS_GREATEST))
               ? edit_made(0)
               : edit_refused(MESSAGE("length_limit", NUMBER("max", DISCS_GREATEST)));
}

// Half of the commands turn every second disc, which changes the most neighbours.
void discs_fill(Input *input, Range values, Random *random) {
    board_scatter(&input->numbers, 100, values, random);
    for (int index = 0; index < input->command_count; index++) {
        DiscCommand *command = &input->commands[index];
        command->every = random_between(random, 2, input->numbers.rows);
        command->every = random_chance(random, 50) ? 2 : command->every;
        command->way = random_between(random, DISCS_CLOCKWISE, DISCS_ANTICLOCKWISE);
        command->places = random_between(random, 1, input->numbers.cols - 1);
    }
}

// With about as many values as places, some commands erase and others use the mean.
void discs_generate(Input *input, Sizing sizing, Random *random) {
    Board *numbers = &input->numbers;
    numbers->rows = pick_dimension(sizing, random, (Dimension){2, 4, 4, 5, BOARD_MAX_SIDE});
    numbers->cols = pick_dimension(sizing, random, (Dimension){2, 4, 5, 8, BOARD_MAX_SIDE});
    input->command_count = pick_dimension(sizing, random, (Dimension){1, 6, 5, 8, DISCS_COMMANDS});
    int places = numbers->rows * numbers->cols;
    int greatest = random_between(random, sizing == SIZING_TINY ? 2 : places / 2, places + 4);
    discs_fill(input, RANGE(1, smaller(greatest, DISCS_GREATEST)), random);
}

DEFINE_PROBLEM(discs, .bindings = BINDINGS, .repair = repair, .edit = discs_edit,
               .generate = discs_generate, .view_setup = discs_view_setup, .mark = discs_mark);

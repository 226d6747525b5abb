#include "gears.h"

static const Binding BINDINGS[] = {
    {BIND_GRID("pole", poles), .fault = "not_a_pole"},
    {BIND("command_count", command_count)},
    {BIND_ITEMS("gear", commands, number)},
    {BIND_ITEMS("turn", commands, turn), .fault = "no_turn"},
    {0},
};

// Records a command after those that have been played, and forgets the rest.
static EditResult record(Input *input, int played, GearCommand command) {
    if (played == GEARS_MAX_COMMANDS) {
        return edit_refused(MESSAGE("length_limit", NUMBER("max", GEARS_MAX_COMMANDS)));
    }
    input->commands[played] = command;
    input->command_count = played + 1;
    return edit_made(EDIT_LAST_STEP);
}

EditResult gears_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        *input = (Input){0};
        return edit_made(0);
    }
    if (!within(edit->values[0], RANGE(1, GEAR_COUNT))) {
        return edit_impossible();
    }
    int number = edit->values[0];
    int detail = edit->values[1];
    if (edit_is(edit, "add") && (detail == CLOCKWISE || detail == ANTICLOCKWISE)) {
        return record(input, state->commands_done, (GearCommand){number, detail});
    }
    if (edit_is(edit, "toggle") && within(detail, RANGE(0, GEAR_TEETH - 1))) {
        input->poles[number - 1][gears_tooth_at(state, number - 1, detail)] ^= 1;
        return edit_made(0);
    }
    return edit_impossible();
}

void gears_fill(Input *input, int south_percent, Random *random) {
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        for (int place = 0; place < GEAR_TEETH; place++) {
            input->poles[gear][place] = random_chance(random, south_percent);
        }
    }
    for (int index = 0; index < input->command_count; index++) {
        input->commands[index].number = random_between(random, 1, GEAR_COUNT);
        input->commands[index].turn = random_chance(random, 50) ? CLOCKWISE : ANTICLOCKWISE;
    }
}

void gears_generate(Input *input, Sizing sizing, Random *random) {
    input->command_count =
        pick_dimension(sizing, random, (Dimension){1, 3, 6, 12, GEARS_MAX_COMMANDS});
    gears_fill(input, 50, random);
}

DEFINE_PROBLEM(gears, .bindings = BINDINGS, .edit = gears_edit, .generate = gears_generate,
               .view_setup = gears_view_setup, .mark = gears_mark);

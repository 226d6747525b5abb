#include "dice.h"

typedef void Obey(const Input *input, State *state, Direction direction, MistakeState *mistake);

static bool step_by(Obey *obey, const Input *input, State *state, MistakeState *mistake) {
    if (state->orders_done == input->order_count) {
        return false;
    }
    obey(input, state, dice_order_direction(input->orders[state->orders_done++]), mistake);
    return true;
}

static int16_t *cell_under(State *state) {
    return &state->map.at[state->position.row][state->position.col];
}

static void finish_move(State *state) {
    dice_copy_number(state);
    dice_print_top(state);
}

static void obey_leaving_cells(const Input *input, State *state, Direction direction,
                               MistakeState *mistake) {
    if (dice_move(input, state, direction)) {
        die_roll(&state->die, direction);
        finish_move(state);
        *cell_under(state) = (int16_t)state->die.bottom;
    }
}

static void obey_never_writing_cells(const Input *input, State *state, Direction direction,
                                     MistakeState *mistake) {
    if (dice_move(input, state, direction)) {
        die_roll(&state->die, direction);
        finish_move(state);
        *cell_under(state) = 0;
    }
}

static void obey_from_outside(const Input *input, State *state, Direction direction,
                              MistakeState *mistake) {
    if (dice_move(input, state, direction)) {
        die_roll(&state->die, direction);
        finish_move(state);
    } else {
        state->position = neighbour(state->position, direction);
    }
}

static void obey_always_rolling(const Input *input, State *state, Direction direction,
                                MistakeState *mistake) {
    die_roll(&state->die, direction);
    if (dice_move(input, state, direction)) {
        finish_move(state);
    }
}

static void obey_always_printing(const Input *input, State *state, Direction direction,
                                 MistakeState *mistake) {
    if (dice_move(input, state, direction)) {
        die_roll(&state->die, direction);
        dice_copy_number(state);
    }
    dice_print_top(state);
}

static void obey_swapped_bounds(const Input *input, State *state, Direction direction,
                                MistakeState *mistake) {
    Cell next = neighbour(state->position, direction);
    state->outcome = DICE_IGNORED;
    if (inside_grid(next, input->map.cols, input->map.rows)) {
        mistake->may_crash |= !inside_grid(next, input->map.rows, input->map.cols);
        state->position = next;
        die_roll(&state->die, direction);
        finish_move(state);
    }
}

static void obey_west_as_east(const Input *input, State *state, Direction direction,
                              MistakeState *mistake) {
    if (dice_move(input, state, direction)) {
        die_roll(&state->die, direction == WEST ? EAST : direction);
        finish_move(state);
    }
}

enum { RING_JUST_ROLLED, RING_NORTH_SOUTH, RING_EAST_WEST, RING_VARIANTS };
enum { STALE_RING, STALE_BOTTOM }; // in the mistake's memory

// The variant says which ring gets a number that is picked up. The other keeps the old bottom,
// and hands it back to the die if it is the next to roll.
static void obey_with_two_rings(const Input *input, State *state, Direction direction,
                                MistakeState *mistake) {
    if (!dice_move(input, state, direction)) {
        return;
    }
    int ring = direction == NORTH || direction == SOUTH ? RING_NORTH_SOUTH : RING_EAST_WEST;
    if (mistake->memory[STALE_RING] == ring) {
        state->die.bottom = mistake->memory[STALE_BOTTOM];
    }
    die_roll(&state->die, direction);
    int written = mistake->variant == RING_JUST_ROLLED ? ring : mistake->variant;
    mistake->memory[STALE_RING] = written == RING_NORTH_SOUTH ? RING_EAST_WEST : RING_NORTH_SOUTH;
    mistake->memory[STALE_BOTTOM] = state->die.bottom;
    finish_move(state);
}

static void spin(Die *die) {
    Die before = *die;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        die->side[turned_right((Direction)side)] = before.side[side];
    }
}

// How a table that knows only the bottom face supposes the die to lie: as one roll from the start
// leaves it. Upside down takes two, southwards in variant 0 and eastwards in variant 1.
static Die supposed_names(int bottom, int variant) {
    Die names = DIE_AS_NUMBERED;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        if (DIE_AS_NUMBERED.side[side] == bottom) {
            die_roll(&names, (Direction)side);
        }
    }
    for (int rolls = 0; bottom == DIE_AS_NUMBERED.top && rolls < 2; rolls++) {
        die_roll(&names, variant == 0 ? SOUTH : EAST);
    }
    return names;
}

static void obey_forgetting_spin(const Input *input, State *state, Direction direction,
                                 MistakeState *mistake) {
    if (!dice_move(input, state, direction)) {
        return;
    }
    int *bottom_name = &mistake->memory[0];
    Die names = supposed_names(*bottom_name, mistake->variant);
    die_roll(&names, direction);
    die_roll(&state->die, direction);
    *bottom_name = names.bottom;
    while (names.side[NORTH] != supposed_names(*bottom_name, mistake->variant).side[NORTH]) {
        spin(&names);
        spin(&state->die);
    }
    finish_move(state);
}

#define STEP(name)                                                                     \
    static bool step_##name(const Input *input, State *state, MistakeState *mistake) { \
        return step_by(obey_##name, input, state, mistake);                            \
    }
STEP(leaving_cells)
STEP(never_writing_cells)
STEP(from_outside)
STEP(always_rolling)
STEP(always_printing)
STEP(swapped_bounds)
STEP(west_as_east)
STEP(with_two_rings)
STEP(forgetting_spin)

// A mirrored die prints the same, so students' dice lie in any of four ways.
static void start_with_named_faces(const Input *input, State *state, MistakeState *mistake) {
    dice_start(input, state);
    state->die = DIE_AS_NUMBERED;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        if (mistake->variant >> side % 2 & 1) {
            state->die.side[side] = DIE_AS_NUMBERED.side[reversed((Direction)side)];
        }
    }
}

static void misread_start_swapped(Input *input, MistakeState *mistake) {
    input->start = (Cell){input->start.col, input->start.row};
    mistake->may_crash = !inside_grid(input->start, input->map.rows, input->map.cols);
}

static void misread_north_as_south(Input *input, MistakeState *mistake) {
    static const uint8_t taken_as[] = {0, 1, 2, 4, 3};
    for (int index = 0; index < input->order_count; index++) {
        input->orders[index] = taken_as[input->orders[index]];
    }
}

static void misread_into_short_grid(Input *input, MistakeState *mistake) {
    if (input->map.rows == DICE_MAX_SIDE || input->map.cols == DICE_MAX_SIDE) {
        mistake->ending = ENDING_CRASHES;
    }
}

#define WEST_FROM_THE_RIGHT "1 2 0 1 1/0 0/2"

const Mistake dice_mistakes[] = {
    {"start_xy_swapped", WEST_FROM_THE_RIGHT, .misread = misread_start_swapped},
    {"orientation_from_bottom_only", "1 3 0 2 3/0 6 0/2 2 1", 2, .step = step_forgetting_spin},
    {"cell_not_cleared", "3 2 2 0 7/0 0/0 0/0 2/1 3 2 4 1 3 3", .step = step_leaving_cells},
    {"rings_out_of_sync", "2 3 0 0 3/0 0 0/4 0 0/4 1 1", RING_VARIANTS,
     .step = step_with_two_rings},
    {"position_not_restored", "1 1 0 0 2/0/3 4", .step = step_from_outside},
    {"rolls_when_blocked", "2 1 0 0 5/0/3/4 3 3 4 3", .step = step_always_rolling},
    {"prints_when_blocked", "1 1 0 0 1/0/2", .step = step_always_printing},
    {"bounds_n_m_swapped", "1 2 0 0 1/0 0/1", .step = step_swapped_bounds},
    {"north_south_swapped", "2 1 1 0 1/0/0/3", .misread = misread_north_as_south},
    {"no_copy_to_cell", "2 3 1 0 9/5 0 0/0 0 0/3 4 3 4 1 3 2 1 1",
     .step = step_never_writing_cells},
    {"west_rolls_like_east", "1 2 0 0 3/0 5/1 2 1", .step = step_west_as_east},
    {"faces_start_1_to_6", WEST_FROM_THE_RIGHT, 4, .start = start_with_named_faces},
    {"grid_20_one_based", "1 20 0 0 1/0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0/1",
     .misread = misread_into_short_grid},
    {0},
};

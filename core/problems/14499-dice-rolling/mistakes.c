#include "dice.h"

enum { KEEPS_NUMBER, NEVER_WRITES, LEAVES_MAP, ROLLS_IN_PLACE, PRINTS_ANYWAY };

static bool step_with_wrong_cell(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = dice_step(input, state);
    if (stepped && state->outcome != DICE_IGNORED) {
        BOARD_AT(&state->map, state->position) =
            mistake->option == KEEPS_NUMBER ? state->die.bottom : 0;
    }
    return stepped;
}

// Carries out a part of an order that should be ignored.
static bool step_when_blocked(const Input *input, State *state, MistakeState *mistake) {
    bool stepped = dice_step(input, state);
    if (stepped && state->outcome == DICE_IGNORED) {
        Direction direction = dice_order_direction(input->orders[state->orders_done - 1]);
        if (mistake->option == LEAVES_MAP) {
            state->position = neighbour(state->position, direction);
        } else if (mistake->option == ROLLS_IN_PLACE) {
            die_roll(&state->die, direction);
        } else {
            dice_print_top(state);
        }
    }
    return stepped;
}

static bool step_swapped_bounds(const Input *input, State *state, MistakeState *mistake) {
    if (state->orders_done == input->order_count) {
        return false;
    }
    Direction direction = dice_order_direction(input->orders[state->orders_done++]);
    Cell next = neighbour(state->position, direction);
    state->outcome = DICE_IGNORED;
    if (inside_grid(next, input->map.cols, input->map.rows)) {
        mistake->may_crash |= !board_has(&input->map, next);
        state->position = next;
        die_roll(&state->die, direction);
        dice_copy_and_print(state);
    }
    return true;
}

static void roll_west_as_east(Die *die, Direction direction, MistakeState *mistake) {
    die_roll(die, direction == WEST ? EAST : direction);
}

enum { RING_JUST_ROLLED, RING_NORTH_SOUTH, RING_EAST_WEST, RING_VARIANTS };
enum { STALE_RING, STALE_BOTTOM }; // in the mistake's memory

// The variant says which ring gets a number that is picked up. The other keeps the old bottom,
// and restores it on the die if it is the next to roll.
static void roll_with_two_rings(Die *die, Direction direction, MistakeState *mistake) {
    int ring = direction == NORTH || direction == SOUTH ? RING_NORTH_SOUTH : RING_EAST_WEST;
    if (mistake->memory[STALE_RING] == ring) {
        die->bottom = mistake->memory[STALE_BOTTOM];
    }
    die_roll(die, direction);
    int written = mistake->variant == RING_JUST_ROLLED ? ring : mistake->variant;
    mistake->memory[STALE_RING] = written == RING_NORTH_SOUTH ? RING_EAST_WEST : RING_NORTH_SOUTH;
    mistake->memory[STALE_BOTTOM] = die->bottom;
}

static void spin(Die *die) {
    Die before = *die;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        die->side[turned_right((Direction)side)] = before.side[side];
    }
}

// A program that tracks only the bottom face assumes that one roll from the start put it there. The
// top face needs two rolls: southwards in variant 0 and eastwards in variant 1.
static Die assumed_faces(int bottom, int variant) {
    Die faces = DIE_AS_NUMBERED;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        if (DIE_AS_NUMBERED.side[side] == bottom) {
            die_roll(&faces, (Direction)side);
        }
    }
    for (int rolls = 0; bottom == DIE_AS_NUMBERED.top && rolls < 2; rolls++) {
        die_roll(&faces, variant == 0 ? SOUTH : EAST);
    }
    return faces;
}

static void roll_forgetting_spin(Die *die, Direction direction, MistakeState *mistake) {
    int *bottom_face = &mistake->memory[0];
    Die faces = assumed_faces(*bottom_face, mistake->variant);
    die_roll(&faces, direction);
    die_roll(die, direction);
    *bottom_face = faces.bottom;
    while (faces.side[NORTH] != assumed_faces(*bottom_face, mistake->variant).side[NORTH]) {
        spin(&faces);
        spin(die);
    }
}

typedef void WrongRoll(Die *die, Direction direction, MistakeState *mistake);
enum { WEST_AS_EAST, TWO_RINGS, NO_SPIN };

static bool step_with_wrong_roll(const Input *input, State *state, MistakeState *mistake) {
    static WrongRoll *const rolls[] = {[WEST_AS_EAST] = roll_west_as_east,
                                       [TWO_RINGS] = roll_with_two_rings,
                                       [NO_SPIN] = roll_forgetting_spin};
    if (state->orders_done == input->order_count) {
        return false;
    }
    Direction direction = dice_order_direction(input->orders[state->orders_done++]);
    if (dice_move(input, state, direction)) {
        rolls[mistake->option](&state->die, direction, mistake);
        dice_copy_and_print(state);
    }
    return true;
}

// A mirrored die prints the same, so students' dice lie in any of four ways.
static void start_with_numbered_faces(const Input *input, State *state, MistakeState *mistake) {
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
    mistake->may_crash = !board_has(&input->map, input->start);
}

static void misread_north_as_south(Input *input, MistakeState *mistake) {
    static const uint8_t taken_as[] = {0, 1, 2, 4, 3};
    for (int index = 0; index < input->order_count; index++) {
        input->orders[index] = taken_as[input->orders[index]];
    }
}

static void misread_into_short_grid(Input *input, MistakeState *mistake) {
    if (input->map.rows == BOARD_MAX_SIDE || input->map.cols == BOARD_MAX_SIDE) {
        mistake->ending = ENDING_CRASHES;
    }
}

#define WEST_FROM_THE_RIGHT "1 2 0 1 1/0 0/2"

const Mistake dice_mistakes[] = {
    {"start_xy_swapped", WEST_FROM_THE_RIGHT, .misread = misread_start_swapped},
    {"orientation_from_bottom_only", "1 3 0 2 3/0 6 0/2 2 1", 2, .step = step_with_wrong_roll,
     .option = NO_SPIN},
    {"cell_not_cleared", "3 2 2 0 7/0 0/0 0/0 2/1 3 2 4 1 3 3", .step = step_with_wrong_cell,
     .option = KEEPS_NUMBER},
    {"rings_out_of_sync", "2 3 0 0 3/0 0 0/4 0 0/4 1 1", RING_VARIANTS,
     .step = step_with_wrong_roll, .option = TWO_RINGS},
    {"position_not_restored", "1 1 0 0 2/0/3 4", .step = step_when_blocked, .option = LEAVES_MAP},
    {"rolls_when_blocked", "2 1 0 0 5/0/3/4 3 3 4 3", .step = step_when_blocked,
     .option = ROLLS_IN_PLACE},
    {"prints_when_blocked", "1 1 0 0 1/0/2", .step = step_when_blocked, .option = PRINTS_ANYWAY},
    {"bounds_n_m_swapped", "1 2 0 0 1/0 0/1", .step = step_swapped_bounds},
    {"north_south_swapped", "2 1 1 0 1/0/0/3", .misread = misread_north_as_south},
    {"no_copy_to_cell", "2 3 1 0 9/5 0 0/0 0 0/3 4 3 4 1 3 2 1 1", .step = step_with_wrong_cell,
     .option = NEVER_WRITES},
    {"west_rolls_like_east", "1 2 0 0 3/0 5/1 2 1", .step = step_with_wrong_roll,
     .option = WEST_AS_EAST},
    {"faces_start_1_to_6", WEST_FROM_THE_RIGHT, 4, .start = start_with_numbered_faces},
    {"grid_20_one_based", "1 20 0 0 1/0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0/1",
     .misread = misread_into_short_grid},
    {0},
};

#include "regions.h"

enum { OLD_HEADING, OLD_ROLL, TOP_FACE, OPPOSITE_TURN, ONLY_NEIGHBOURS, WITHOUT_OWN_CELL };

// The cell itself, and those beside it that hold its number.
static int count_equal_around(const Board *map, Cell cell) {
    int count = 1;
    for (Direction direction = NORTH; direction <= WEST; direction++) {
        Cell next = neighbour(cell, direction);
        count += board_has(map, next) && BOARD_AT(map, next) == BOARD_AT(map, cell);
    }
    return count;
}

static bool step_wrongly(const Input *input, State *state, MistakeState *mistake) {
    int option = mistake->option;
    Direction old_heading = state->heading;
    if (!regions_begin_move(input, state)) {
        return false;
    }
    state->position = neighbour(state->position, state->rolled);
    die_roll(&state->die, option == OLD_ROLL ? old_heading : state->rolled);

    int size = option == ONLY_NEIGHBOURS ? count_equal_around(&input->map, state->position)
                                         : regions_measure(input, state);
    regions_score(input, state, option == WITHOUT_OWN_CELL ? size - 1 : size);

    int face = option == TOP_FACE ? state->die.top : state->die.bottom;
    int face_reflected = 2 * BOARD_AT(&input->map, state->position) - face;
    state->heading = option == OLD_HEADING ? old_heading : state->heading;
    regions_turn(input, state, option == OPPOSITE_TURN ? face_reflected : face);
    return true;
}

static void start_mirrored(const Input *input, State *state, MistakeState *mistake) {
    regions_start(input, state);
    state->die.side[NORTH] = DIE_AS_NUMBERED.side[SOUTH];
    state->die.side[SOUTH] = DIE_AS_NUMBERED.side[NORTH];
}

const Mistake regions_mistakes[] = {
    {"reversal_not_kept", "2 3 5/1 3 1/1 1 1", .step = step_wrongly, .option = OLD_HEADING},
    {"rolls_the_old_way", "2 2 4/1 1/1 6", .step = step_wrongly, .option = OLD_ROLL},
    {"turns_by_top_face", "2 2 2/2 3/2 1", .step = step_wrongly, .option = TOP_FACE},
    {"turns_backwards", "2 3 3/2 1 1/1 2 1", .step = step_wrongly, .option = OPPOSITE_TURN},
    {"only_neighbours_counted", "2 2 1/1 1/1 1", .step = step_wrongly, .option = ONLY_NEIGHBOURS},
    {"own_cell_not_counted", "2 2 1/1 1/1 1", .step = step_wrongly, .option = WITHOUT_OWN_CELL},
    {"die_mirrored", "2 2 3/1 2/1 2", .start = start_mirrored},
    {0},
};

#include "regions.h"

typedef void Move(const Input *input, State *state);

static void move_forgetting_reversal(const Input *input, State *state) {
    regions_roll(state);
    regions_score(input, state);
    state->heading = state->bounced ? reversed(state->heading) : state->heading;
    regions_turn(input, state, state->die.bottom);
}

static void move_rolling_the_old_way(const Input *input, State *state) {
    state->position = neighbour(state->position, state->rolled);
    die_roll(&state->die, state->bounced ? reversed(state->rolled) : state->rolled);
    regions_score(input, state);
    regions_turn(input, state, state->die.bottom);
}

static void move_turning_by_top(const Input *input, State *state) {
    regions_roll(state);
    regions_score(input, state);
    regions_turn(input, state, state->die.top);
}

static void move_turning_backwards(const Input *input, State *state) {
    regions_roll(state);
    regions_score(input, state);
    regions_turn(input, state, 2 * BOARD_AT(&input->map, state->position) - state->die.bottom);
}

static void move_counting_neighbours(const Input *input, State *state) {
    regions_roll(state);
    int16_t *size = &BOARD_AT(&state->sizes, state->position);
    *size = 1;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Cell next = neighbour(state->position, (Direction)direction);
        if (board_has(&input->map, next) &&
            BOARD_AT(&input->map, next) == BOARD_AT(&input->map, state->position)) {
            ++*size;
        }
    }
    regions_score(input, state);
    regions_turn(input, state, state->die.bottom);
}

static void move_without_own_cell(const Input *input, State *state) {
    regions_roll(state);
    regions_score(input, state);
    state->region_size--;
    state->score -= BOARD_AT(&input->map, state->position);
    regions_turn(input, state, state->die.bottom);
}

static bool step_by(Move *move, const Input *input, State *state) {
    bool has_move = regions_begin_move(input, state);
    if (has_move) {
        move(input, state);
    }
    return has_move;
}

#define STEP(name)                                                                     \
    static bool step_##name(const Input *input, State *state, MistakeState *mistake) { \
        (void)mistake;                                                                 \
        return step_by(move_##name, input, state);                                     \
    }
STEP(forgetting_reversal)
STEP(rolling_the_old_way)
STEP(turning_by_top)
STEP(turning_backwards)
STEP(counting_neighbours)
STEP(without_own_cell)

static void start_mirrored(const Input *input, State *state, MistakeState *mistake) {
    regions_start(input, state);
    state->die.side[NORTH] = DIE_AS_NUMBERED.side[SOUTH];
    state->die.side[SOUTH] = DIE_AS_NUMBERED.side[NORTH];
}

const Mistake regions_mistakes[] = {
    {"reversal_not_kept", "2 3 5/1 3 1/1 1 1", .step = step_forgetting_reversal},
    {"rolls_the_old_way", "2 2 4/1 1/1 6", .step = step_rolling_the_old_way},
    {"turns_by_top_face", "2 2 2/2 3/2 1", .step = step_turning_by_top},
    {"turns_backwards", "2 3 3/2 1 1/1 2 1", .step = step_turning_backwards},
    {"only_neighbours_counted", "2 2 1/1 1/1 1", .step = step_counting_neighbours},
    {"own_cell_not_counted", "2 2 1/1 1/1 1", .step = step_without_own_cell},
    {"die_mirrored", "2 2 3/1 2/1 2", .start = start_mirrored},
    {0},
};

#include "cameras.h"

enum { UP = 1 << NORTH, RIGHT = 1 << EAST, DOWN = 1 << SOUTH, LEFT = 1 << WEST };

static const struct {
    int directions;
    int turn_count;
} TYPES[] = {[1] = {UP, 4},
             [2] = {UP | DOWN, 2},
             [3] = {UP | RIGHT, 4},
             [4] = {UP | RIGHT | DOWN, 4},
             [5] = {UP | RIGHT | DOWN | LEFT, 1}};

bool cameras_looks(int type, int turn, Direction direction) {
    return TYPES[type].directions >> ((int)direction + DIRECTION_COUNT - turn) % DIRECTION_COUNT &
           1;
}

Cell cameras_look(const Board *office, Cell cell, Direction direction, Range blocking, Bits *seen) {
    for (Cell next; next = neighbour(cell, direction),
                    board_has(office, next) && !within(BOARD_AT(office, next), blocking);) {
        *seen |= bit_of(next);
        cell = next;
    }
    return cell;
}

void cameras_survey(const Input *input, State *state, Range blocking) {
    const Board *office = &input->office;
    state->empty = bits_where(office, CAMERAS_EMPTY);
    FOR_EACH_CELL(cell, office) {
        int type = BOARD_AT(office, cell);
        if (!within(type, RANGE(1, CAMERAS_LAST_TYPE))) {
            continue;
        }
        Camera *camera = &state->cameras[state->camera_count++];
        *camera = (Camera){cell, type, .turn_count = TYPES[type].turn_count};
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            Bits ray = 0;
            cameras_look(office, cell, (Direction)direction, blocking, &ray);
            for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
                camera->sight[turn] |= cameras_looks(type, turn, (Direction)direction) ? ray : 0;
            }
        }
    }
}

void cameras_number_settings(State *state) {
    Bits within_reach = 0;
    state->setting_count = 1;
    for (int index = state->camera_count - 1; index >= 0; index--) {
        Camera *camera = &state->cameras[index];
        for (int turn = 0; turn < camera->turn_count; turn++) {
            within_reach |= camera->sight[turn];
        }
        camera->within_reach = within_reach;
        camera->settings_after = state->setting_count;
        state->setting_count *= camera->turn_count;
    }
    state->fewest_blind = bits_count(state->empty) + 1;
}

static void cameras_start(const Input *input, State *state) {
    cameras_survey(input, state, RANGE(CAMERAS_WALL, CAMERAS_WALL));
    cameras_number_settings(state);
}

Bits cameras_blind(const State *state, int setting, int count) {
    Bits blind = state->empty;
    for (const Camera *camera = state->cameras; camera < state->cameras + count; camera++) {
        blind &= ~camera->sight[cameras_turn(camera, setting)];
    }
    return blind;
}

// The first untried setting from `first` on that is better, among those that turn only cameras
// from `index` on; or -1. A branch is dropped if even all that is within reach would not do.
static int find_better(const State *state, int index, int first, Bits blind) {
    if (index == state->camera_count) {
        return first >= state->tried && bits_count(blind) < state->fewest_blind ? first : -1;
    }
    const Camera *camera = &state->cameras[index];
    if (bits_count(blind & ~camera->within_reach) >= state->fewest_blind) {
        return -1;
    }
    int found = -1;
    for (int turn = 0; turn < camera->turn_count && found < 0; turn++) {
        if (first + camera->settings_after > state->tried) {
            found = find_better(state, index + 1, first, blind & ~camera->sight[turn]);
        }
        first += camera->settings_after;
    }
    return found;
}

bool cameras_step(const Input *input, State *state) {
    if (state->is_settled) {
        bool has_more = state->switched_on < state->camera_count;
        state->switched_on += has_more;
        return has_more;
    }
    int better = find_better(state, 0, 0, state->empty);
    state->is_settled = better < 0;
    state->tried = state->is_settled ? state->setting_count : better + 1;
    if (!state->is_settled) {
        state->best = better;
        state->fewest_blind = bits_count(cameras_blind(state, better, state->camera_count));
    }
    return true;
}

static void cameras_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, bits_count(cameras_blind(state, state->best, state->switched_on)));
}

const Problem cameras_problem = {
    .id = "15683",
    .name = "cameras",
    .letters = "",
    .symbols = {{'N', "rows"}, {'M', "cols"}},
    .input_size = sizeof(Input),
    .state_size = sizeof(State),
    .read = cameras_read,
    .start = cameras_start,
    .step = cameras_step,
    .answer = cameras_answer,
    .narrate = cameras_narrate,
    .mark = cameras_mark,
    .view_setup = cameras_view_setup,
    .view_state = cameras_view_state,
    .generate = cameras_generate,
    .edit = cameras_edit,
};

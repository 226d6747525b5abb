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
    Direction unturned = turned_by(direction, (unsigned)(DIRECTION_COUNT - turn));
    return TYPES[type].directions >> unturned & 1;
}

static Bits line_of_sight(const Board *office, Cell from, Direction direction, Range blocking) {
    Bits seen = 0;
    for (Cell cell = neighbour(from, direction);
         board_has(office, cell) && !within(BOARD_AT(office, cell), blocking);
         cell = neighbour(cell, direction)) {
        seen |= bit_of(cell);
    }
    return seen;
}

static Camera camera_at(const Board *office, Cell cell, Range blocking) {
    int type = BOARD_AT(office, cell);
    Camera camera = {cell, type, .turn_count = TYPES[type].turn_count};
    for (Direction direction = NORTH; direction <= WEST; direction++) {
        Bits line = line_of_sight(office, cell, direction, blocking);
        for (int turn = 0; turn < camera.turn_count; turn++) {
            camera.sight[turn] |= cameras_looks(type, turn, direction) ? line : 0;
        }
    }
    return camera;
}

static void number_settings(State *state) {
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
}

void cameras_start_with(const Input *input, State *state, Range blocking) {
    const Board *office = &input->office;
    FOR_EACH_CELL(cell, office) {
        if (within(BOARD_AT(office, cell), CAMERAS_TYPES)) {
            state->cameras[state->camera_count++] = camera_at(office, cell, blocking);
        }
    }
    number_settings(state);
    state->empty = bits_where(office, CAMERAS_EMPTY);
    state->fewest_blind = bits_count(state->empty) + 1;
}

void cameras_start(const Input *input, State *state) {
    cameras_start_with(input, state, CAMERAS_WALLS);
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

void cameras_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, bits_count(cameras_blind(state, state->best, state->switched_on)));
}

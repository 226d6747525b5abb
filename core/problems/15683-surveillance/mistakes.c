#include "cameras.h"

static void start_blocked_by_cameras(const Input *input, State *state, MistakeState *mistake) {
    cameras_start_with(input, state, RANGE(1, CAMERAS_WALL));
}

static void start_seeing_through_walls(const Input *input, State *state, MistakeState *mistake) {
    cameras_start_with(input, state, RANGE(-1, -1));
}

// The variant says which type loses a turn, and which turn, as programs list them in any order.
static void start_missing_a_turn(const Input *input, State *state, MistakeState *mistake) {
    cameras_start(input, state);
    for (Camera *camera = state->cameras; camera < state->cameras + state->camera_count; camera++) {
        if (camera->type == 3 + mistake->variant / DIRECTION_COUNT) {
            camera->sight[DIRECTION_COUNT - 1 - mistake->variant % DIRECTION_COUNT] = 0;
        }
    }
}

static void start_counting_cameras(const Input *input, State *state, MistakeState *mistake) {
    cameras_start(input, state);
    for (int index = 0; index < state->camera_count; index++) {
        state->empty |= bit_of(state->cameras[index].cell);
        state->fewest_blind++;
    }
}

// Programs break ties in different ways, so only an office without any is predicted.
static bool step_greedily(const Input *input, State *state, MistakeState *mistake) {
    if (state->tried > 0) {
        state->fewest_blind = state->is_settled ? state->fewest_blind : 0;
        bool stepped = cameras_step(input, state);
        state->fewest_blind = bits_count(cameras_blind(state, state->best, state->camera_count));
        return stepped;
    }
    Bits blind = state->empty;
    for (Camera *camera = state->cameras; camera < state->cameras + state->camera_count; camera++) {
        int best = 0;
        bool is_tied = false;
        for (int turn = 1; turn < camera->turn_count; turn++) {
            Bits gained = blind & camera->sight[turn];
            int lead = bits_count(gained) - bits_count(blind & camera->sight[best]);
            is_tied = lead == 0 ? is_tied || gained != (blind & camera->sight[best])
                                : is_tied && lead < 0;
            best = lead > 0 ? turn : best;
        }
        mistake->ending = is_tied ? ENDING_UNKNOWN : mistake->ending;
        blind &= ~camera->sight[best];
        state->best += best * camera->settings_after;
    }
    state->tried = 1;
    state->fewest_blind = bits_count(blind);
    return true;
}

static bool step_needing_a_camera(const Input *input, State *state, MistakeState *mistake) {
    return state->camera_count > 0 ? cameras_step(input, state)
                                   : mistake_ends(mistake, ENDING_FAILS);
}

const Mistake cameras_mistakes[] = {
    {"greedy_turns", "2 4/1 0 0 1/0 6 6 6", .step = step_greedily},
    {"cameras_block_view", "2 4/0 2 1 0/6 6 0 6", .start = start_blocked_by_cameras},
    {"walls_ignored", "1 3/1 6 0", .start = start_seeing_through_walls},
    {"turn_missing", "2 2/6 0/0 3", 2 * DIRECTION_COUNT, .start = start_missing_a_turn},
    {"cameras_counted_blind", "1 1/1", .start = start_counting_cameras},
    {"no_camera_unhandled", "1 1/0", .step = step_needing_a_camera},
    {0},
};

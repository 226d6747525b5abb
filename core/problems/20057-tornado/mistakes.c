#include "tornado.h"

enum { FIXED_REST, INSIDE_ONLY, NEAREST, DIVIDES_FIRST, DWINDLING, MIRRORED };

// The orders in which tables usually list the shares: as they are here, by rising and by falling
// percentage, and row by row in the statement's picture. Each pair may have either side first.
static const int ORDERS[][TORNADO_REST] = {{0, 1, 2, 3, 4, 5, 6, 7, 8},
                                           {0, 1, 2, 3, 8, 4, 5, 6, 7},
                                           {6, 7, 4, 5, 8, 2, 3, 0, 1},
                                           {3, 7, 5, 1, 8, 6, 4, 0, 2}};

static int share_at(int place, int variant) {
    enum { PAIRED = 8 };
    int share = ORDERS[variant % COUNT_OF(ORDERS)][place];
    return variant >= COUNT_OF(ORDERS) && share < PAIRED ? share ^ 1 : share;
}

static int wrong_share(const State *state, int share, int rest, const MistakeState *mistake) {
    int percent = TORNADO_PATTERN[share].percent;
    bool is_swapped =
        (int)state->spiral.heading == mistake->variant && (percent == 1 || percent == 10);
    switch (mistake->option) {
    case NEAREST:
        return (state->lifted * percent + 50) / 100;
    case DIVIDES_FIRST:
        return state->lifted / 100 * percent;
    case DWINDLING:
        return rest * percent / 100;
    case MIRRORED:
        return state->lifted * (is_swapped ? 1 + 10 - percent : percent) / 100;
    default:
        return state->shares[share];
    }
}

static bool step_dividing(const Input *input, State *state, MistakeState *mistake) {
    if (!tornado_advance(input, state, turned_left)) {
        return false;
    }
    tornado_lift(state, state->spiral.position);
    int rest = state->lifted;
    for (int place = 0; place < TORNADO_REST; place++) {
        int share = share_at(place, mistake->variant);
        state->shares[share] = wrong_share(state, share, rest, mistake);
        if (mistake->option != INSIDE_ONLY || !tornado_falls_outside(input, state, share)) {
            rest -= state->shares[share];
        }
    }
    state->shares[TORNADO_REST] = mistake->option == FIXED_REST ? state->lifted * 55 / 100 : rest;
    tornado_land(input, state);
    return true;
}

static bool step_dropping_rest(const Input *input, State *state, MistakeState *mistake) {
    bool moved = tornado_step(input, state);
    if (moved && tornado_falls_outside(input, state, TORNADO_REST)) {
        state->spilled -= state->shares[TORNADO_REST];
        state->lost -= state->shares[TORNADO_REST];
    }
    return moved;
}

enum { CLOCKWISE, SAND_BEHIND, PATTERN_BEHIND };

static bool step_astray(const Input *input, State *state, MistakeState *mistake) {
    Cell behind = state->spiral.position;
    if (!tornado_advance(input, state, mistake->option == CLOCKWISE ? turned_right : turned_left)) {
        return false;
    }
    tornado_lift(state, mistake->option == SAND_BEHIND ? behind : state->spiral.position);
    state->centre = mistake->option == PATTERN_BEHIND ? behind : state->centre;
    tornado_land(input, state);
    return true;
}

static bool step_short_of_corner(const Input *input, State *state, MistakeState *mistake) {
    return state->moves + 1 < tornado_last_move(input) && tornado_step(input, state);
}

#define ONE_HEAP "3/0 0 0/0 0 0/0 150 0"

const Mistake tornado_mistakes[] = {
    {"rest_is_55_percent", ONE_HEAP, .step = step_dividing, .option = FIXED_REST},
    {"lost_shares_kept", ONE_HEAP, .step = step_dividing, .option = INSIDE_ONLY},
    {"lost_rest_not_counted", ONE_HEAP, .step = step_dropping_rest},
    {"shares_of_what_is_left", "3/0 0 0/0 0 0/0 900 0", 2 * COUNT_OF(ORDERS), .step = step_dividing,
     .option = DWINDLING},
    {"rounds_to_nearest", "3/0 0 0/0 0 0/0 99 0", .step = step_dividing, .option = NEAREST},
    {"divides_first", "3/0 0 0/0 0 0/0 99 0", .step = step_dividing, .option = DIVIDES_FIRST},
    {"one_table_mirrored", "3/0 500 0/500 0 500/500 500 0", DIRECTION_COUNT, .step = step_dividing,
     .option = MIRRORED},
    {"scatters_cell_behind", ONE_HEAP, .step = step_astray, .option = SAND_BEHIND},
    {"pattern_on_cell_behind", ONE_HEAP, .step = step_astray, .option = PATTERN_BEHIND},
    {"spirals_clockwise", "3/0 0 0/0 0 0/500 0 0", .step = step_astray, .option = CLOCKWISE},
    {"last_move_skipped", "3/100 0 0/0 0 0/0 0 0", .step = step_short_of_corner},
    {0},
};

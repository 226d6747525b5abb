#include "dust.h"

static const int AROUND[] = {-1, 1, -DUST_STRIDE, DUST_STRIDE};

static int room_end(const Input *input) {
    return dust_place(input->room.rows, 0);
}

static void spread_in_place(const Input *input, State *state) {
    for (int place = dust_place(0, 0); place < room_end(input); place++) {
        int share = state->dust[place] / 5;
        for (int side = 0; share > 0 && side < COUNT_OF(AROUND); side++) {
            state->dust[place + AROUND[side]] +=
                (uint16_t)(share & state->open[place + AROUND[side]]);
        }
        state->dust[place] -= (uint16_t)(share * state->exits[place]);
    }
}

static void spread_dropping_small(const Input *input, State *state) {
    for (int place = dust_place(0, 0); place < room_end(input); place++) {
        state->dust[place] = state->dust[place] < 5 ? 0 : state->dust[place];
    }
    dust_spread(input, state);
}

static void blow_keeping_outlets(const Input *input, State *state) {
    dust_blow(input, state);
    for (int row = input->upper; row <= input->upper + 1; row++) {
        state->dust[dust_place(row, 1)] = state->dust[dust_place(row, 2)];
    }
}

static void blow_through_purifier(const Input *input, State *state) {
    uint16_t from_above = state->dust[dust_place(input->upper - 1, 0)];
    uint16_t from_below = state->dust[dust_place(input->upper + 2, 0)];
    dust_blow(input, state);
    state->dust[dust_place(input->upper, 1)] = from_above;
    state->dust[dust_place(input->upper + 1, 1)] = from_below;
    state->removed = 0;
}

static bool step_in_place(const Input *input, State *state, MistakeState *mistake) {
    // Spreading in place can raise an amount beyond what 16 bits hold.
    bool is_sound = dust_thickest(input, state) < INT16_MAX / 4;
    return is_sound ? dust_step_by(spread_in_place, dust_blow, input, state)
                    : mistake_ends(mistake, ENDING_UNKNOWN);
}

static bool step_dropping_small(const Input *input, State *state, MistakeState *mistake) {
    return dust_step_by(spread_dropping_small, dust_blow, input, state);
}

static bool step_keeping_outlets(const Input *input, State *state, MistakeState *mistake) {
    return dust_step_by(dust_spread, blow_keeping_outlets, input, state);
}

static bool step_through_purifier(const Input *input, State *state, MistakeState *mistake) {
    return dust_step_by(dust_spread, blow_through_purifier, input, state);
}

static bool step_wind_first(const Input *input, State *state, MistakeState *mistake) {
    return dust_step_by(dust_blow, dust_spread, input, state);
}

static void start_with_four_exits(const Input *input, State *state, MistakeState *mistake) {
    dust_start(input, state);
    for (int place = 0; place < DUST_CELLS; place++) {
        state->exits[place] = COUNT_OF(AROUND);
    }
}

static void start_feeding_purifier(const Input *input, State *state, MistakeState *mistake) {
    dust_start(input, state);
    for (int row = input->upper; row <= input->upper + 1; row++) {
        for (int side = 0; side < COUNT_OF(AROUND); side++) {
            state->exits[dust_place(row, 0) + AROUND[side]]++;
        }
    }
}

static void answer_counting_purifier(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, dust_total(input, state) + 2 * DUST_PURIFIER);
}

#define BLANK "0 0 0 0 0 0"
#define ROOM(seconds, second_row, third_row) \
    "6 6 " seconds "/" BLANK "/" second_row "/" third_row "/-1 0 0 0 0 0/" BLANK "/" BLANK
#define BARE_PURIFIER "-1 0 0 0 0 0"

const Mistake dust_mistakes[] = {
    {"spread_in_place", ROOM("1", "25 0 0 0 0 0", BARE_PURIFIER), .step = step_in_place},
    {"spreads_into_purifier", ROOM("1", BLANK, "-1 5 0 0 0 0"), .start = start_feeding_purifier},
    {"always_four_shares", ROOM("1", "0 0 0 0 0 5", BARE_PURIFIER), .start = start_with_four_exits},
    {"outlet_not_cleared", ROOM("1", BLANK, "-1 1 0 0 0 0"), .step = step_keeping_outlets},
    {"swallowed_dust_returns", ROOM("1", "1 0 0 0 0 0", BARE_PURIFIER),
     .step = step_through_purifier},
    {"small_dust_dropped", ROOM("1", "0 0 1 0 0 0", BARE_PURIFIER), .step = step_dropping_small},
    {"wind_before_spread", ROOM("1", "5 0 0 0 0 0", BARE_PURIFIER), .step = step_wind_first},
    {"purifier_in_total", ROOM("1", "0 0 3 0 0 0", BARE_PURIFIER),
     .answer = answer_counting_purifier},
    {0},
};

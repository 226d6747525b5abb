#include "heaters.h"

static void boundary(Input *input, int index, Random *random) {
    input->room.rows = BOUNDARY_PICK(&index, 2, BOARD_MAX_SIDE);
    input->room.cols = BOUNDARY_PICK(&index, 2, BOARD_MAX_SIDE);
    input->target = BOUNDARY_PICK(&index, 1, HEATERS_MAX_TARGET);
    Furniture furniture = {.walls = BOUNDARY_PICK(&index, 0, HEATERS_CELLS)};
    furniture.heaters = BOUNDARY_PICK(&index, 1, HEATERS_CELLS);
    furniture.watched = 1;
    heaters_furnish(input, furniture, random);
}

static void furnish_small_room(Input *input, int longest, Random *random) {
    input->room.rows = random_between(random, 2, longest);
    input->room.cols = random_between(random, 2, longest);
    Furniture furniture = {.heaters = random_between(random, 1, longest), .watched = 1};
    furniture.walls = random_between(random, 0, input->room.rows * input->room.cols / 3);
    heaters_furnish(input, furniture, random);
}

// The run stops in exactly round 100, or misses that by one degree.
static void target_last_round(Input *input, Random *random) {
    enum { MOST_TRIES = 20 };
    int tries = 0;
    do {
        furnish_small_room(input, 3, random);
    } while (heaters_aim(input, HEATERS_MAX_ROUNDS) != HEATERS_MAX_ROUNDS && ++tries < MOST_TRIES);
    input->target += random_chance(random, 30) && input->target < HEATERS_MAX_TARGET;
}

// K is one degree out of reach in some round, so any extra heat ends the run early.
static void target_near_miss(Input *input, Random *random) {
    furnish_small_room(input, 4, random);
    heaters_aim(input, random_between(random, 1, 30));
    input->target += input->target < HEATERS_MAX_TARGET;
}

// The far end of a wind needs a room of six cells across. A long run adds up a small error there.
static void target_whole_winds(Input *input, Random *random) {
    furnish_small_room(input, 8, random);
    heaters_aim(input, random_between(random, 5, 40));
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    values[0] = 0;
    for (int place = 0; place < input->room.rows * input->room.cols; place++) {
        values[0] += state->temperatures[place];
    }
    values[1] = state->temperatures[state->coldest];
    // Many right programs play round 101 before they give up.
    if (state->phase == HEATERS_GIVE_UP) {
        return TRACE_UNCHECKED;
    }
    return state->phase == HEATERS_TEST ? TRACE_DUE : TRACE_UNCOUNTED;
}

// A textbook solution spreads each heater's wind anew in every round.
static int64_t work(const Input *input) {
    State state = {0};
    heaters_start(input, &state);
    while (heaters_step(input, &state)) {
    }
    int cells = input->room.rows * input->room.cols;
    int reach = smaller(cells, HEATERS_STRENGTH * HEATERS_STRENGTH);
    return (int64_t)state.round * (cells + state.heater_count * reach);
}

static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {input->room.rows, input->room.cols};
    COMPARE_GRID(compared, "temperatures", COMPARED_GRID, sides, cell,
                 state->phase == HEATERS_GIVE_UP ? ANY_VALUE
                                                 : state->temperatures[heaters_place(input, cell)]);
    compared->title = MESSAGE("round", NUMBER("round", state->round));
}

DEFINE_JUDGING(heaters, .seconds = 2, .megabytes = 1024, .work = work, .boundary = boundary,
               .boundary_count = 2 * 2 * 2 * 2 * 2,
               .targeted = {target_last_round, target_near_miss, target_whole_winds},
               .mistakes = heaters_mistakes, .trace = {{"round", "total", "coldest"}, trace_values},
               .compared = compared_layers);

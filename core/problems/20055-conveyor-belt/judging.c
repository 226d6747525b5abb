#include "conveyor.h"

// All plates alike, or with a strong first one that keeps a belt of weak ones going for long.
static void boundary(Input *input, int index, Random *random) {
    int length = BOUNDARY_PICK(&index, CONVEYOR_MIN_LENGTH, CONVEYOR_MAX_LENGTH);
    input->length = length;
    input->limit = BOUNDARY_PICK(&index, 1, 2 * length);
    int kind = BOUNDARY_PICK(&index, 0, 1, 2);
    int durability = kind == 0 ? CONVEYOR_MAX_DURABILITY : 1;
    conveyor_fill(input, RANGE(durability, durability), random);
    if (kind == 2) {
        int laps = CONVEYOR_MOST_WORK / (2 * length * length);
        input->durabilities[0] = (int16_t)smaller(laps, CONVEYOR_MAX_DURABILITY);
    }
    conveyor_shorten(input);
}

// A few weak plates wear out at once, and queues form behind them on every lap.
static void target_queues(Input *input, Random *random) {
    input->length = random_between(random, 4, 10);
    conveyor_fill(input, RANGE(3, 9), random);
    for (int weak = random_between(random, 1, 3); weak > 0; weak--) {
        input->durabilities[random_between(random, 0, 2 * input->length - 1)] = 1;
    }
    input->limit = random_between(random, 4, 2 * input->length);
}

// Plates that are alike wear out together, so the count jumps past K.
static void target_jumps(Input *input, Random *random) {
    input->length = random_between(random, 3, 12);
    int least = random_between(random, 1, 4);
    conveyor_fill(input, RANGE(least, least + 1), random);
    input->limit = random_between(random, 1, 2 * input->length);
}

// Belts of every length, on both sides of the 32 and 64 bits that a program may pack robots into.
static void target_any_length(Input *input, Random *random) {
    input->length = random_between(random, CONVEYOR_MIN_LENGTH, CONVEYOR_MAX_LENGTH);
    conveyor_fill(input, RANGE(1, random_between(random, 2, 8)), random);
    input->limit = random_between(random, 1, 2 * input->length);
}

static int64_t work(const Input *input) {
    State state = {0};
    conveyor_play(input, &state, CONVEYOR_MOST_WORK);
    return (int64_t)state.round * input->length;
}

static TraceDemand trace_values(const Input *input, const State *state, int *values) {
    if (!conveyor_ends_round(state)) {
        return TRACE_UNCOUNTED;
    }
    values[0] = state->worn_count;
    values[1] = conveyor_durability_at(input, state, 1);
    values[2] = conveyor_durability_at(input, state, input->length);
    // A program may stop as soon as the K-th plate wears out.
    return state->phase == CONVEYOR_STOPPED ? TRACE_UNCHECKED : TRACE_DUE;
}

// From position N on, a program may leave a robot's mark until it next matters.
static int robot_value(const Input *input, const State *state, int position) {
    return position < input->length ? conveyor_has(input, state->robots, position) : ANY_VALUE;
}

// Programs either rotate their arrays, or leave them and move the ends. So each has both forms.
static void compared_layers(const Input *input, const State *state, Compared *compared) {
    Cell sides = {1, 2 * input->length};
    compare_number(compared, "worn", state->worn_count);
    COMPARE_GRID(compared, "durabilities", COMPARED_GRID, sides, cell,
                 conveyor_durability_at(input, state, cell.col + 1));
    COMPARE_GRID(compared, "durabilities", COMPARED_GRID, sides, cell,
                 state->durabilities[cell.col]);
    COMPARE_GRID(compared, "robots", COMPARED_CODED_GRID, sides, cell,
                 robot_value(input, state, cell.col + 1));
    COMPARE_GRID(compared, "robots", COMPARED_CODED_GRID, sides, cell,
                 robot_value(input, state, wrapped(cell.col - state->first_plate, sides.col) + 1));
    compared->title = MESSAGE("round", NUMBER("round", state->round));
}

DEFINE_JUDGING(conveyor, .seconds = 1, .megabytes = 512, .work = work, .boundary = boundary,
               .boundary_count = 2 * 2 * 3,
               .targeted = {target_queues, target_jumps, target_any_length},
               .mistakes = conveyor_mistakes,
               .trace = {{"stage", "worn", "first", "last"}, trace_values},
               .compared = compared_layers);

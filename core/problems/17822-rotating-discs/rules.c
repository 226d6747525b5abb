#include "discs.h"

void discs_start(const Input *input, State *state) {
    board_copy(&state->numbers, &input->numbers);
    board_reset(&state->changes, input->numbers.rows, input->numbers.cols, 0);
    state->sum = board_sum(&input->numbers);
    state->count = input->numbers.rows * input->numbers.cols;
}

static void turn(State *state, DiscCommand command) {
    int cols = state->numbers.cols;
    int spin = command.way == DISCS_CLOCKWISE ? command.places : -command.places;
    int shift = wrapped(spin, cols);
    memset(state->spun, 0, sizeof state->spun);
    for (int row = command.every - 1; row < state->numbers.rows; row += command.every) {
        int *disc = state->numbers.at[row];
        int old[BOARD_MAX_SIDE];
        memcpy(old, disc, sizeof old);
        memcpy(disc + shift, old, (size_t)(cols - shift) * sizeof(int));
        memcpy(disc, old + cols - shift, (size_t)shift * sizeof(int));
        state->spun[row] = spin;
        state->turned[row] += spin;
    }
}

void discs_link(State *state) {
    static const int beyond[BOARD_MAX_SIDE] = {DISCS_GAP};
    int rows = state->numbers.rows;
    int cols = state->numbers.cols;
    for (int row = 0; row < rows; row++) {
        const int *disc = state->numbers.at[row];
        const int *outer = row + 1 < rows ? state->numbers.at[row + 1] : beyond;
        for (int col = cols - 1, next = disc[0]; col >= 0; next = disc[col--]) {
            int links = (disc[col] == next) * DISCS_NEXT_PLACE +
                        (disc[col] == outer[col]) * DISCS_NEXT_DISC;
            state->links[row][col] = (uint8_t)(disc[col] == DISCS_GAP ? 0 : links);
        }
    }
}

// Decides to erase both ends of every link, and returns whether there is one.
static bool plan_erasing(State *state) {
    int rows = state->numbers.rows;
    int cols = state->numbers.cols;
    bool found = false;
    memset(state->changes.at, 0, (size_t)rows * sizeof state->changes.at[0]);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            int links = state->links[row][col];
            if (links) {
                int change = -state->numbers.at[row][col];
                state->changes.at[row][col] = change;
                state->changes.at[row][links & DISCS_NEXT_PLACE ? (col + 1) % cols : col] = change;
                state->changes.at[links & DISCS_NEXT_DISC ? row + 1 : row][col] = change;
                found = true;
            }
        }
    }
    return found;
}

Mean discs_mean(const State *state) {
    return (Mean){state->sum, state->count};
}

// Multiplying out the divisor keeps the comparison exact.
static void plan_levelling(State *state) {
    Mean mean = state->mean;
    int cols = state->numbers.cols;
    for (int row = 0; row < state->numbers.rows; row++) {
        for (int col = 0; col < cols; col++) {
            int number = state->numbers.at[row][col];
            int change =
                (number * mean.divisor < mean.total) - (number * mean.divisor > mean.total);
            state->changes.at[row][col] = number == DISCS_GAP ? 0 : change;
        }
    }
}

static void apply_changes(State *state) {
    int cols = state->numbers.cols;
    int sum = 0;
    int count = 0;
    for (int row = 0; row < state->numbers.rows; row++) {
        for (int col = 0; col < cols; col++) {
            int number = state->numbers.at[row][col] += state->changes.at[row][col];
            sum += number;
            count += number != DISCS_GAP;
        }
    }
    state->sum = sum;
    state->count = count;
}

static DiscPhase take_phase(const Input *input, State *state, DiscRules rules) {
    if (state->phase == DISCS_START || discs_command_is_over(state)) {
        if (state->command == input->command_count) {
            return DISCS_END;
        }
        turn(state, input->commands[state->command++]);
        return DISCS_TURN;
    }
    if (state->phase != DISCS_TURN) {
        apply_changes(state);
        return state->phase == DISCS_MATCH ? DISCS_ERASE : DISCS_LEVEL;
    }
    rules.link(state);
    if (plan_erasing(state)) {
        return DISCS_MATCH;
    }
    state->mean = rules.mean(state);
    plan_levelling(state);
    return DISCS_AVERAGE;
}

bool discs_step_with(const Input *input, State *state, DiscRules rules) {
    if (state->phase == DISCS_END) {
        return false;
    }
    state->phase = take_phase(input, state, rules);
    return true;
}

bool discs_step(const Input *input, State *state) {
    return discs_step_with(input, state, (DiscRules){discs_link, discs_mean});
}

void discs_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->sum);
}

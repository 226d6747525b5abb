#include "classroom.h"

static void add_around(Board *counts, Cell seat, int amount) {
    for (Direction side = NORTH; side <= WEST; side++) {
        Cell next = neighbour(seat, side);
        if (board_has(counts, next)) {
            BOARD_AT(counts, next) += amount;
        }
    }
}

void classroom_start(const Input *input, State *state) {
    board_reset(&state->turns, input->side, input->side, CLASSROOM_FREE);
    board_reset(&state->free, input->side, input->side, 0);
    FOR_EACH_CELL(seat, &state->turns) {
        add_around(&state->free, seat, 1);
    }
}

static void count_liked(const Input *input, State *state) {
    const Pupil *pupil = &input->pupils[state->seated];
    board_reset(&state->liked, input->side, input->side, 0);
    for (int turn = 0; turn < state->seated; turn++) {
        if (classroom_likes(pupil, input->pupils[turn].number)) {
            add_around(&state->liked, state->seats[turn], 1);
        }
    }
    state->phase = CLASSROOM_COUNTED;
}

// Row by row, the first of the best seats is the topmost, and then the leftmost.
static void choose(const Input *input, State *state) {
    int best = -1;
    for (int row = 0; row < input->side; row++) {
        for (int col = 0; col < input->side; col++) {
            int worth =
                (DIRECTION_COUNT + 1) * state->liked.at[row][col] + state->free.at[row][col];
            if (worth > best && state->turns.at[row][col] == CLASSROOM_FREE) {
                best = worth;
                state->seats[state->seated] = (Cell){row, col};
            }
        }
    }
    state->phase = CLASSROOM_CHOSE;
}

static void sit(State *state) {
    Cell seat = state->seats[state->seated];
    BOARD_AT(&state->turns, seat) = state->seated++;
    add_around(&state->free, seat, -1);
    state->phase = CLASSROOM_SAT;
}

void classroom_score(const Input *input, State *state) {
    for (; state->scored < state->seated; state->scored++) {
        int turn = state->scored;
        for (Direction side = NORTH; side <= WEST; side++) {
            int other = classroom_turn_beside(state, state->seats[turn], side);
            if (other != CLASSROOM_FREE &&
                classroom_likes(&input->pupils[turn], input->pupils[other].number)) {
                state->liked_sides[turn] |= (uint8_t)(1U << side);
            }
        }
        state->total += classroom_points(state->liked_sides[turn]);
    }
}

bool classroom_step(const Input *input, State *state) {
    if (state->phase == CLASSROOM_SCORED) {
        return false;
    }
    if (state->phase == CLASSROOM_COUNTED) {
        choose(input, state);
    } else if (state->phase == CLASSROOM_CHOSE) {
        sit(state);
    } else if (state->seated < classroom_pupil_count(input)) {
        count_liked(input, state);
    } else {
        classroom_score(input, state);
        state->phase = CLASSROOM_SCORED;
    }
    state->steps++;
    return true;
}

void classroom_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->total);
}

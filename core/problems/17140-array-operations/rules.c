#include "recount.h"

#include <string.h>

void recount_start(const Input *input, State *state) {
    state->largest = state->array.sides = (Cell){RECOUNT_FIRST_SIDE, RECOUNT_FIRST_SIDE};
    for (int row = 0; row < RECOUNT_FIRST_SIDE; row++) {
        for (int col = 0; col < RECOUNT_FIRST_SIDE; col++) {
            state->array.at[row][col] = (uint8_t)input->start[row][col];
        }
    }
}

int recount_count(const uint8_t *line, int length, int least, Tally *tallies) {
    uint8_t counts[RECOUNT_MAX_VALUE + 1] = {0};
    int greatest = 0;
    for (int place = 0; place < length; place++) {
        counts[line[place]]++;
        greatest = larger(greatest, line[place]);
    }
    int count = 0;
    for (int value = least; value <= greatest; value++) {
        if (counts[value] > 0) {
            tallies[count++] = (Tally){(uint8_t)value, counts[value]};
        }
    }
    return count;
}

void recount_sort(Tally *tallies, int count) {
    for (int index = 1; index < count; index++) {
        Tally held = tallies[index];
        int place = index;
        for (; place > 0 && tallies[place - 1].count > held.count; place--) {
            tallies[place] = tallies[place - 1];
        }
        tallies[place] = held;
    }
}

int recount_line(const uint8_t *line, int length, Tally *tallies) {
    int count = recount_count(line, length, 1, tallies);
    recount_sort(tallies, count);
    return count;
}

static void plan(State *state, RecountAxis axis, LineRule *rule) {
    Cell shape = recount_shape(&state->array, axis);
    Array *next = &state->next;
    memset(next->at, 0, (size_t)next->sides.row * sizeof next->at[0]);
    int longest = 0;
    for (int line = 0; line < shape.row; line++) {
        uint8_t numbers[RECOUNT_MAX_SIDE];
        for (int place = 0; place < shape.col; place++) {
            numbers[place] = (uint8_t)recount_at(&state->array, recount_cell(axis, line, place));
        }
        Tally tallies[RECOUNT_MAX_SIDE];
        int length = smaller(2 * rule(numbers, shape.col, tallies), RECOUNT_MAX_SIDE);
        for (int place = 0; place < length; place++) {
            Cell cell = recount_cell(axis, line, place);
            Tally tally = tallies[place / 2];
            next->at[cell.row][cell.col] = place % 2 ? tally.count : tally.value;
        }
        longest = larger(longest, length);
    }
    next->sides = recount_cell(axis, shape.row, longest);
    state->largest = (Cell){larger(state->largest.row, next->sides.row),
                            larger(state->largest.col, next->sides.col)};
    state->axis = axis;
}

bool recount_step_with(const Input *input, State *state, RecountAxis axis, LineRule *rule) {
    switch (state->phase) {
    case RECOUNT_STARTED:
    case RECOUNT_WROTE: {
        bool holds = recount_at(&state->array, recount_target(input)) == input->wanted;
        state->phase = holds ? RECOUNT_FOUND : RECOUNT_MISSED;
        return true;
    }
    case RECOUNT_MISSED:
        state->phase = state->time < RECOUNT_MAX_TIME ? RECOUNT_CHOSE : RECOUNT_GAVE_UP;
        if (state->phase == RECOUNT_CHOSE) {
            plan(state, axis, rule);
        }
        return true;
    case RECOUNT_CHOSE:
        state->phase = RECOUNT_COUNTED;
        return true;
    case RECOUNT_COUNTED:
        state->phase = RECOUNT_SORTED;
        return true;
    case RECOUNT_SORTED:
        state->array = state->next;
        state->time++;
        state->phase = RECOUNT_WROTE;
        return true;
    default:
        return false;
    }
}

bool recount_step(const Input *input, State *state) {
    return recount_step_with(input, state, recount_axis_of(&state->array), recount_line);
}

void recount_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->phase == RECOUNT_FOUND ? state->time : -1);
}

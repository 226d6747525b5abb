#include "bowls.h"

#include <string.h>

// The bowls of each column, from the floor up.
typedef int16_t Columns[BOWLS_MAX_COUNT][BOWLS_ROWS];

Range bowls_extremes(const int *fish, int count) {
    Range extremes = {fish[0], fish[0]};
    for (int bowl = 1; bowl < count; bowl++) {
        extremes = RANGE(smaller(extremes.min, fish[bowl]), larger(extremes.max, fish[bowl]));
    }
    return extremes;
}

// The leftmost bowl counts as a pile, so that putting it on the second is a roll like any other.
static void stand_in_row(const Input *input, State *state) {
    for (int bowl = 0; bowl < input->count; bowl++) {
        state->cells[bowl] = (Cell){BOWLS_ROWS - 1, bowl};
    }
    state->left = 0;
    state->width = state->height = 1;
}

void bowls_start(const Input *input, State *state) {
    memcpy(state->fish, input->fish, (size_t)input->count * sizeof(int));
    stand_in_row(input, state);
}

static void feed_emptiest(const Input *input, State *state) {
    int least = bowls_extremes(state->fish, input->count).min;
    for (int bowl = 0; bowl < input->count; bowl++) {
        state->fish[bowl] += state->fish[bowl] == least;
    }
}

static bool has_room_to_roll(const Input *input, const State *state) {
    return state->height <= bowls_singles(input, state);
}

// Turns the leftmost `width` columns, and sets them on the next ones, which are `base` high.
static void lift(const Input *input, State *state, int width, int quarters, int base) {
    int height = state->height;
    int left = state->left;
    state->left += width;
    state->width = quarters % 2 ? height : width;
    state->height = base + (quarters % 2 ? width : height);
    state->quarters = quarters;
    Cell corner = {BOWLS_ROWS - state->height, state->left};
    for (int bowl = 0; bowl < input->count; bowl++) {
        Cell *cell = &state->cells[bowl];
        state->cells_before[bowl] = *cell;
        if (cell->col < corner.col) {
            Cell inside = {cell->row - (BOWLS_ROWS - height), cell->col - left};
            inside = cell_turned(inside, height, width, (unsigned)quarters);
            *cell = (Cell){corner.row + inside.row, corner.col + inside.col};
        }
    }
}

static void list_columns(const Input *input, const State *state, Columns columns) {
    for (int bowl = 0; bowl < input->count; bowl++) {
        Cell cell = state->cells[bowl];
        columns[cell.col][BOWLS_ROWS - 1 - cell.row] = (int16_t)bowl;
    }
}

// For a column from the pile's first onwards.
static int height_of(const Input *input, const State *state, int col) {
    return col < state->left + state->width ? state->height : col < input->count;
}

static void share(const Input *input, State *state) {
    Columns columns;
    list_columns(input, state, columns);
    Contact *next = state->contacts;
    for (int col = state->left; col < input->count; col++) {
        const int16_t *column = columns[col];
        for (int level = 1; level < height_of(input, state, col); level++) {
            *next++ = (Contact){.first = column[level - 1], .second = column[level]};
        }
        for (int level = 0; level < height_of(input, state, col + 1); level++) {
            *next++ = (Contact){.first = column[level], .second = columns[col + 1][level]};
        }
    }
    state->contact_count = (int)(next - state->contacts);
    memcpy(state->fish_before, state->fish, sizeof state->fish);
    even_out(state->fish, state->contacts, state->contact_count, BOWLS_DIVISOR);
}

static void line_up(const Input *input, State *state) {
    Columns columns;
    list_columns(input, state, columns);
    int fish[BOWLS_MAX_COUNT];
    memcpy(fish, state->fish, sizeof fish);
    int place = 0;
    for (int col = state->left; col < input->count; col++) {
        for (int level = 0; level < height_of(input, state, col); level++, place++) {
            state->fish[place] = fish[columns[col][level]];
            state->cells_before[place] = (Cell){BOWLS_ROWS - 1 - level, col};
        }
    }
    stand_in_row(input, state);
}

static BowlsPhase next_phase(const BowlsRules *rules, const Input *input, const State *state) {
    switch (state->phase) {
    case BOWLS_FEED:
    case BOWLS_ROLL:
        return rules->can_roll(input, state) ? BOWLS_ROLL : BOWLS_STOP;
    case BOWLS_STOP:
        return BOWLS_SHARE;
    case BOWLS_SHARE:
        return BOWLS_LINE_UP;
    case BOWLS_LINE_UP:
        return state->folds < BOWLS_FOLDS ? BOWLS_FOLD : BOWLS_TEST;
    case BOWLS_FOLD:
        return state->folds < BOWLS_FOLDS ? BOWLS_FOLD : BOWLS_SHARE;
    default:
        return bowls_are_even(input, state->fish) ? BOWLS_TEST : BOWLS_FEED;
    }
}

bool bowls_step_by(const BowlsRules *rules, const Input *input, State *state) {
    BowlsPhase phase = next_phase(rules, input, state);
    if (phase == BOWLS_TEST && state->phase == BOWLS_TEST) {
        return false;
    }
    state->phase = phase;
    if (phase == BOWLS_FEED) {
        state->round++;
        state->folds = 0;
        memcpy(state->fish_before, state->fish, sizeof state->fish);
        rules->feed(input, state);
    } else if (phase == BOWLS_ROLL) {
        lift(input, state, state->width, rules->roll_quarters, 1);
    } else if (phase == BOWLS_FOLD) {
        state->folds++;
        lift(input, state, (input->count - state->left) / 2, 2, state->height);
    } else if (phase == BOWLS_SHARE) {
        share(input, state);
    } else if (phase == BOWLS_LINE_UP) {
        line_up(input, state);
    }
    return true;
}

const BowlsRules bowls_rules = {feed_emptiest, has_room_to_roll, 1};

bool bowls_step(const Input *input, State *state) {
    return bowls_step_by(&bowls_rules, input, state);
}

void bowls_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, state->round);
}

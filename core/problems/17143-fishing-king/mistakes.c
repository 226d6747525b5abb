#include "fishing.h"

#include <stdlib.h>

static void misread_reduced(Input *input, MistakeState *mistake) {
    for (Shark *shark = input->sharks; shark < input->sharks + input->count; shark++) {
        int side = fishing_side_along(input, shark);
        const int periods[] = {2 * side, side - 1, 2 * (input->rows + input->cols - side - 1)};
        shark->speed = (int16_t)(shark->speed % periods[mistake->variant]);
    }
}

static void misread_mirrored(Input *input, MistakeState *mistake) {
    for (Shark *shark = input->sharks; shark < input->sharks + input->count; shark++) {
        shark->heading ^= shark->heading >= FISHING_RIGHT ? FISHING_RIGHT ^ FISHING_LEFT : 0;
    }
}

// Cell by cell in reading order, so a shark that lands further on is found again.
static void swim_in_one_grid(const Input *input, State *state) {
    for (int index = 0; index < state->count; index++) {
        fishing_arrive(state, index);
    }
    for (int cell = 0; cell < input->rows * input->cols; cell++) {
        int16_t *number = &state->largest[cell / input->cols + 1][cell % input->cols + 1];
        int index = *number - 1;
        *number = 0;
        if (index >= 0) {
            fishing_swim(input, &state->sharks[index]);
            fishing_arrive(state, index);
        }
    }
}

static bool step_in_one_grid(const Input *input, State *state, MistakeState *mistake) {
    return fishing_step_with(input, state, swim_in_one_grid);
}

static int compare_cells(const void *first, const void *second) {
    const Shark *a = first, *b = second;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

enum { HEADING_LOST, WINNER_GROWS, WHOLE_COLUMN, CATCH_STAYS, SWIMS_FIRST };

static bool step(const Input *input, State *state, MistakeState *mistake) {
    int kind = mistake->option;
    if (kind == SWIMS_FIRST && state->phase == FISHING_START) {
        state->phase = FISHING_CATCH;
    } else if (kind == CATCH_STAYS && state->phase == FISHING_CATCH) {
        state->loser = (Shark){0};
        for (int index = 0; index < state->count; index++) {
            state->sharks[index].fate = FISHING_FREE;
        }
    }
    bool stepped = fishing_step(input, state);
    if (kind == WINNER_GROWS && state->phase == FISHING_WALK) {
        // Grown sizes can tie, and then the first in reading order wins, as in a grid.
        qsort(state->sharks, (size_t)state->count, sizeof(Shark), compare_cells);
    }
    for (Shark *shark = state->sharks; shark < state->sharks + state->count; shark++) {
        if (kind == HEADING_LOST && state->phase == FISHING_WALK) {
            shark->heading = input->sharks[input->of_size[shark->size] - 1].heading;
        } else if (kind == WINNER_GROWS && state->phase == FISHING_EAT && shark->fate) {
            state->sharks[state->largest[shark->row][shark->col] - 1].size += shark->size;
        } else if (kind == WHOLE_COLUMN && state->phase == FISHING_CATCH && !shark->fate &&
                   shark->col == state->angler) {
            shark->fate = FISHING_CAUGHT;
            state->total += shark->size;
        }
    }
    return stepped;
}

const Mistake fishing_mistakes[] = {
    {"wrong_period", "2 4 1/1 2 8 3 1", 3, .misread = misread_reduced},
    {"left_right_swapped", "2 4 1/1 2 2 3 1", .misread = misread_mirrored},
    {"one_grid", "2 3 1/1 2 1 3 1", .step = step_in_one_grid},
    {"heading_not_stored", "2 4 1/1 2 2 3 1", .step = step, .option = HEADING_LOST},
    {"winner_grows", "2 2 2/1 2 1 1 2/2 2 0 1 1", .step = step, .option = WINNER_GROWS},
    {"whole_column", "2 2 2/1 1 0 1 2/2 1 0 1 1", .step = step, .option = WHOLE_COLUMN},
    {"catch_stays", "2 2 1/1 1 1 3 1", .step = step, .option = CATCH_STAYS},
    {"swims_first", "2 2 1/1 1 1 3 1", .step = step, .option = SWIMS_FIRST},
    {0},
};

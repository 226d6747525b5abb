// A large board is shown as a window round the tornado and a coarse overview, so that a step's
// view is a few kilobytes at any size.
#include "tornado.h"

enum { LARGEST_SHOWN_WHOLE = 15, WINDOW_REACH = 6, OVERVIEW_SIDE = 20 };

Message tornado_narrate(const Input *input, const State *state) {
    const char *id = state->spilled > 0 ? "spilled" : "scattered";
    id = state->lifted == 0 ? "passed" : id;
    id = state->moves == tornado_last_move(input) ? "finished" : id;
    return MESSAGE(state->moves == 0 ? "started" : id,
                   NUMBER("turned", state->moves > 1 && state->spiral.walked == 1),
                   TERM("direction", direction_name(state->spiral.heading)),
                   NUMBER("row", state->spiral.position.row + 1),
                   NUMBER("col", state->spiral.position.col + 1), NUMBER("lifted", state->lifted),
                   NUMBER("rest", state->shares[TORNADO_REST]), NUMBER("spilled", state->spilled),
                   NUMBER("lost", state->lost));
}

const char *tornado_mark(const State *state) {
    return state->spilled > 0 ? "spilled" : NULL;
}

// The side of the square of cells that one value of the overview stands for.
static int block_side(const Input *input) {
    return (input->size + OVERVIEW_SIDE - 1) / OVERVIEW_SIDE;
}

void tornado_view_setup(const Input *input, View *view) {
    SHOW(view, AS_NUMBER("size", input->size), AS_NUMBER("block", block_side(input)));
}

// The mean of each block, rounded up so that no sand is hidden.
static void show_overview(const Input *input, const State *state, View *view) {
    int means[OVERVIEW_SIDE][OVERVIEW_SIDE];
    int block = block_side(input);
    int count = (input->size + block - 1) / block;
    for (int top = 0; top < input->size; top += block) {
        int rows = smaller(block, input->size - top);
        int col_sums[TORNADO_PADDED_SIDE] = {0};
        for (int row = top; row < top + rows; row++) {
            for (int col = 0; col < input->size; col++) {
                col_sums[col] += TORNADO_SAND(state, ((Cell){row, col}));
            }
        }
        for (int left = 0; left < input->size; left += block) {
            int cols = smaller(block, input->size - left);
            int sum = 0;
            for (int col = left; col < left + cols; col++) {
                sum += col_sums[col];
            }
            means[top / block][left / block] = (sum + rows * cols - 1) / (rows * cols);
        }
    }
    SHOW(view, AS_GRID("overview", means, count, count));
}

static void show_window(const Input *input, const State *state, int reach, View *view) {
    int sand[LARGEST_SHOWN_WHOLE][LARGEST_SHOWN_WHOLE];
    Range padded = RANGE(-TORNADO_MARGIN, input->size - 1 + TORNADO_MARGIN);
    Cell middle = state->spiral.position;
    Cell first = {clamped(middle.row - reach, padded), clamped(middle.col - reach, padded)};
    Cell last = {clamped(middle.row + reach, padded), clamped(middle.col + reach, padded)};
    Cell origin = {larger(first.row, 0), larger(first.col, 0)};
    begin_list(view, "outside");
    for (Cell cell = first; cell.row <= last.row; cell.row++) {
        for (cell.col = first.col; cell.col <= last.col; cell.col++) {
            int amount = TORNADO_SAND(state, cell);
            if (inside_grid(cell, input->size, input->size)) {
                sand[cell.row - origin.row][cell.col - origin.col] = amount;
            } else if (amount != 0) {
                SHOW_ITEM(view, AS_CELL("cell", cell), AS_NUMBER("amount", amount));
            }
        }
    }
    end_list(view);
    SHOW(view, AS_CELL("origin", origin),
         AS_GRID("sand", sand, smaller(last.row + 1, input->size) - origin.row,
                 smaller(last.col + 1, input->size) - origin.col));
}

void tornado_view_state(const Input *input, const State *state, View *view) {
    SHOW(view, AS_CELL("tornado", state->spiral.position),
         AS_DIRECTION("heading", state->spiral.heading), AS_NUMBER("leg", state->spiral.leg),
         AS_NUMBER("walked", state->spiral.walked), AS_NUMBER("lifted", state->lifted),
         AS_NUMBER("lost", state->lost));
    begin_list(view, "shares");
    for (int share = 0; state->lifted > 0 && share < TORNADO_SHARES; share++) {
        SHOW_ITEM(view, AS_CELL("cell", tornado_target(state, share)),
                  AS_NUMBER("percent", TORNADO_PATTERN[share].percent),
                  AS_NUMBER("amount", state->shares[share]),
                  AS_FLAG("lost", tornado_falls_outside(input, state, share)));
    }
    end_list(view);
    bool is_whole = input->size <= LARGEST_SHOWN_WHOLE;
    show_window(input, state, is_whole ? TORNADO_PADDED_SIDE : WINDOW_REACH, view);
    if (!is_whole) {
        show_overview(input, state, view);
    }
}

#include "tiles.h"

#include <string.h>

void tiles_recount(TilesGrid *grid) {
    memset(grid->counts, 0, sizeof grid->counts);
    for (int place = 0; place < grid->side * grid->side; place++) {
        grid->counts[grid->at[place]]++;
    }
}

int tiles_largest(const TilesGrid *grid) {
    int exponent = TILES_EXPONENTS - 1;
    while (exponent > 0 && grid->counts[exponent] == 0) {
        exponent--;
    }
    return exponent;
}

bool tiles_differ(const TilesGrid *first, const TilesGrid *second) {
    return memcmp(first->at, second->at, (size_t)first->side * (size_t)first->side) != 0;
}

void tiles_move(const TilesGrid *from, Direction direction, TilesGrid *to) {
    int side = from->side;
    *to = (TilesGrid){.side = side};
    memcpy(to->counts, from->counts, sizeof to->counts);
    for (int index = 0; index < side; index++) {
        TilesLine line = tiles_line(side, direction, index);
        ptrdiff_t end = line.first + side * line.stride;
        ptrdiff_t vacant = line.first;
        int waiting = 0; // the tile before `vacant`, unless a merge made it
        for (ptrdiff_t place = line.first; place != end; place += line.stride) {
            int tile = from->at[place];
            if (tile == 0) {
                continue;
            }
            if (tile == waiting) {
                to->at[vacant - line.stride]++;
                to->counts[tile] -= 2;
                to->counts[tile + 1]++;
                waiting = 0;
            } else {
                to->at[vacant] = (uint8_t)tile;
                vacant += line.stride;
                waiting = tile;
            }
        }
    }
}

bool tiles_may_reach(const TilesGrid *grid, int goal, int moves) {
    int count = 0;
    for (int exponent = larger(goal - moves, 1); exponent <= goal; exponent++) {
        count = count / 2 + grid->counts[exponent];
    }
    return count > 0;
}

// Whether the first tile among the next `cells` cells from `tile` equals it.
static bool next_tile_is_equal(const uint8_t *tile, int stride, int cells) {
    const uint8_t *next = tile;
    for (; cells > 0; cells--) {
        next += stride;
        if (*next != 0) {
            return *next == *tile;
        }
    }
    return false;
}

// Whether some move would merge two tiles of that exponent. It costs far less than the moves.
static bool has_pair(const TilesGrid *grid, int exponent) {
    int side = grid->side;
    const uint8_t *tile = grid->at;
    for (int left = grid->counts[exponent]; left > 1; left--, tile++) {
        tile = memchr(tile, exponent, (size_t)(grid->at + TILES_MAX_CELLS - tile));
        int place = (int)(tile - grid->at);
        if (next_tile_is_equal(tile, 1, side - 1 - place % side) ||
            next_tile_is_equal(tile, side, side - 1 - place / side)) {
            return true;
        }
    }
    return false;
}

// Chooses the moves after the first `made`, so that the plan makes its `largest`. No shorter plan
// does, so every move must change something, and the last must be the merge.
static bool complete(TilesPlan *plan, int made) {
    TilesGrid *grid = &plan->grids[made];
    int moves_left = plan->length - made;
    if (!tiles_may_reach(grid, plan->largest, moves_left) ||
        (moves_left == 1 && !has_pair(grid, plan->largest - 1))) {
        return false;
    }
    for (int direction = 0; moves_left > 0 && direction < DIRECTION_COUNT; direction++) {
        plan->moves[made] = (Direction)direction;
        tiles_move(grid, (Direction)direction, grid + 1);
        if (tiles_differ(grid, grid + 1) && complete(plan, made + 1)) {
            return true;
        }
    }
    return moves_left == 0;
}

void tiles_start(const Input *input, State *state) {
    const Board *board = &input->board;
    TilesPlan *best = &state->best;
    TilesGrid *grid = &best->grids[0];
    grid->side = board->rows;
    FOR_EACH_CELL(cell, board) {
        grid->at[cell.row * grid->side + cell.col] = (uint8_t)tiles_exponent(BOARD_AT(board, cell));
    }
    tiles_recount(grid);
    best->largest = tiles_largest(grid);
}

bool tiles_step_within(int most_moves, State *state) {
    if (state->is_settled) {
        bool has_more = state->played < state->best.length;
        state->played += has_more;
        return has_more;
    }
    TilesPlan plan = state->best;
    plan.largest++;
    for (plan.length++; plan.length <= most_moves; plan.length++) {
        if (complete(&plan, 0)) {
            state->best = plan;
            return true;
        }
    }
    state->is_settled = true;
    return true;
}

bool tiles_step(const Input *input, State *state) {
    return tiles_step_within(TILES_MOVES, state);
}

void tiles_answer(const Input *input, const State *state, Text *out) {
    TEXT_ADD_LINE(out, tiles_value(state->best.largest));
}

// A sequence of boards, each turned or mirrored in any way, with its numbers or their exponents.
#include "debugger/search/tally.h"

static bool is_image(const Winner *winner, const WinnerGrid *grid, const WinnerGrid *board,
                     int symmetry) {
    for (int row = 0; row < winner->rows; row++) {
        for (int col = 0; col < winner->cols; col++) {
            int down = symmetry & 1 ? winner->rows - 1 - row : row;
            int across = symmetry & 2 ? winner->cols - 1 - col : col;
            if (board->at[row][col] !=
                (symmetry & 4 ? grid->at[across][down] : grid->at[down][across])) {
                return false;
            }
        }
    }
    return true;
}

static bool raise_exponents(const Winner *winner, WinnerGrid *grid) {
    for (int row = 0; row < winner->rows; row++) {
        for (int *cell = grid->at[row]; cell < grid->at[row] + winner->cols; cell++) {
            if (!within(*cell, RANGE(0, 30))) {
                return false;
            }
            *cell = *cell > 0 ? 1 << *cell : 0;
        }
    }
    return true;
}

static void tally_board(Tallies *tallies, const Sighting *sighting, int coding,
                        const WinnerGrid *grid) {
    const Winner *winner = tallies->winner;
    Tally *tally = winner->is_candidate(tallies->state, grid)
                       ? tally_of(tallies, sighting, coding, true)
                       : NULL;
    if (!tally) {
        return;
    }
    tally->needed = 3;
    tally_grid(tally, winner, grid);
    int symmetry_count = winner->rows == winner->cols ? 8 : 4;
    tallies->work_left -= symmetry_count * winner->stage_count;
    for (int stage = 0; stage < winner->stage_count; stage++) {
        for (int symmetry = 0; symmetry < symmetry_count; symmetry++) {
            if (is_image(winner, grid, &winner->boards[stage], symmetry)) {
                tally_stage(tally, stage, sighting->moment);
            }
        }
    }
}

void tally_boards(Tallies *tallies, const Sighting *sighting) {
    const Winner *winner = tallies->winner;
    for (int layout = 0; layout < GRID_LAYOUT_COUNT && sighting->kind != SIGHTING_CALL; layout++) {
        WinnerGrid grid;
        bool is_mirror = layout & 2 && winner->rows == winner->cols;
        if (!is_mirror && read_grid(tallies, sighting->value, layout, &grid)) {
            tally_board(tallies, sighting, 2 * layout, &grid);
            if (raise_exponents(winner, &grid)) {
                tally_board(tallies, sighting, 2 * layout + 1, &grid);
            }
        }
    }
}

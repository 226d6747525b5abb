// The positions along a path, as what a program queues or passes to a function. A holder is read in
// each way in which its first value is the start.
#include "debugger/search/tally.h"

#include <string.h>

enum { WIDEST = 2 * WINNER_PIECE_COUNT, WINDOWS = 3, ORDERS = 6, SHIFTS = 3 };

// After the orders comes the form in which a cell is one number, row * cols + col.
enum { FORMS = ORDERS + 1 };
_Static_assert(WINDOWS *FORMS *SHIFTS <= TALLY_MAX_CODINGS, "each coding has a tally");

// Where the first piece's row and column and then the second's are among four numbers.
static const int PLACES[ORDERS][WIDEST] = {{0, 1, 2, 3}, {1, 0, 3, 2}, {2, 3, 0, 1},
                                           {3, 2, 1, 0}, {0, 2, 1, 3}, {2, 0, 3, 1}};

static int width_of(const Winner *winner) {
    return winner->kind == WINNER_PIECES ? WIDEST : 1;
}

static bool is_stage(const Winner *winner, const int *position, int stage) {
    const Cell *pieces = winner->pieces[stage];
    return winner->kind == WINNER_PIECES
               ? same_cell(pieces[0], (Cell){position[0], position[1]}) &&
                     same_cell(pieces[1], (Cell){position[2], position[3]})
               : position[0] == winner->squares[stage];
}

static bool is_possible(const Winner *winner, const int *position) {
    if (winner->kind == WINNER_SQUARES) {
        return within(position[0], RANGE(0, winner->last_square)) &&
               winner->distances[position[0]].moves != NOT_REACHED;
    }
    for (const int *piece = position; piece < position + WIDEST; piece += 2) {
        if (!inside_grid((Cell){piece[0], piece[1]}, winner->rows, winner->cols) ||
            winner->board.at[piece[0]][piece[1]] == winner->wall) {
            return false;
        }
    }
    return true;
}

// A count of moves looks like a square, but never gets as high.
static bool is_beyond_counts(const Winner *winner, int square) {
    for (int other = 0; other <= winner->last_square; other++) {
        if (winner->distances[other].moves + 2 >= square) {
            return false;
        }
    }
    return true;
}

static void tally_position(Tallies *tallies, const Sighting *sighting, int coding,
                           const int *position) {
    const Winner *winner = tallies->winner;
    bool starts = !tallies->was_seen[sighting->holder] && is_stage(winner, position, 0);
    Tally *tally = tally_of(tallies, sighting, coding, starts);
    if (!tally || tally->is_refuted) {
        return;
    }
    tally->is_refuted = !is_possible(winner, position);
    tally->is_weak = winner->kind == WINNER_SQUARES && (starts || tally->is_weak) &&
                     !is_beyond_counts(winner, position[0]);
    tally_candidate(tally, position, width_of(winner));
    for (int stage = 0; stage < winner->stage_count; stage++) {
        if (is_stage(winner, position, stage)) {
            tally_stage(tally, stage, sighting->moment);
        }
    }
}

// False if there are too few numbers for the form.
static bool read_position(const Winner *winner, const int *numbers, int count, int form, int shift,
                          int *position) {
    bool is_flat = form == ORDERS;
    if (count < (is_flat ? WINNER_PIECE_COUNT : width_of(winner)) || (is_flat && shift != 0)) {
        return false;
    }
    for (int part = 0; part < width_of(winner); part++) {
        int number = numbers[is_flat ? part / 2 : PLACES[form][part]];
        number = clamped(number, RANGE(INT16_MIN, INT16_MAX)) + shift;
        position[part] = !is_flat   ? number
                         : part % 2 ? number % winner->cols
                                    : number / winner->cols;
    }
    return true;
}

void tally_positions(Tallies *tallies, const Sighting *sighting) {
    static const int shifts[SHIFTS] = {0, -1, 1};
    const Winner *winner = tallies->winner;
    int numbers[WINDOWS + WIDEST];
    int count =
        sighting->kind == SIGHTING_ELEMENT || sighting->kind == SIGHTING_CALL
            ? flatten_numbers(tallies->recording, sighting->value, numbers, COUNT_OF(numbers))
            : 0;
    // The zeros that fill an array before its use are no position.
    if (count == 0 ||
        (!tallies->was_seen[sighting->holder] &&
         memcmp(numbers, (int[WINDOWS + WIDEST]){0}, (size_t)count * sizeof(int)) == 0)) {
        return;
    }
    int forms = winner->kind == WINNER_PIECES ? FORMS : 1;
    for (int coding = 0; coding < smaller(count, WINDOWS) * forms * SHIFTS; coding++) {
        int window = coding / SHIFTS / forms;
        int position[WIDEST] = {0};
        tallies->work_left--;
        if (read_position(winner, numbers + window, count - window, coding / SHIFTS % forms,
                          shifts[coding % SHIFTS], position)) {
            tally_position(tallies, sighting, coding, position);
        }
    }
    tallies->was_seen[sighting->holder] = true;
}

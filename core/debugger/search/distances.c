#include "debugger/search/distance_table.h"

// Distances rise by one from the start's. What lies past a gap stands for "not yet".
static bool keep_distances(const Winner *winner, DistanceTable *table) {
    Range squares = {winner->squares[0] + 1, winner->last_square};
    bool occurs[WINNER_MAX_SQUARES + 1] = {true};
    for (int square = squares.min; square <= squares.max; square++) {
        occurs[larger(table->moves[square], 0)] = true;
    }
    while (occurs[table->farthest + 1]) {
        table->farthest++;
    }
    int count = 0;
    for (int square = squares.min; square <= squares.max; square++) {
        table->moves[square] =
            table->moves[square] > table->farthest ? NOT_REACHED : table->moves[square];
        count += table->moves[square] != NOT_REACHED;
    }
    // Marks of a visit are all alike, and squares' numbers are nearly all different.
    return table->farthest >= 2 && 3 * table->farthest <= count;
}

// Returns whether it pairs: most squares that are one move away agree.
static bool compare_table(const Winner *winner, DistanceTable *table) {
    Range squares = {winner->squares[0] + 1, winner->last_square};
    // A program may book a jump under the square where it starts, and not where it ends.
    bool books_starts = false;
    for (int square = squares.min; square <= squares.max; square++) {
        books_starts |=
            table->moves[square] != NOT_REACHED && winner->distances[square].moves == NOT_REACHED;
    }
    int near_balance = 0;
    table->wrong = NOT_REACHED;
    for (int square = squares.min; square <= squares.max; square++) {
        SquareDistance right = winner->distances[square];
        int held = table->moves[square];
        bool is_late = held == NOT_REACHED || held > right.moves;
        if (right.step == NOT_REACHED || (is_late && right.is_jump && books_starts)) {
            continue;
        }
        table->agreeing += held == right.moves;
        near_balance += right.moves != 1 ? 0 : held == 1 ? 1 : -1;
        // A search may stop with its last two distances still incomplete.
        bool is_wrong =
            held == NOT_REACHED ? right.moves + 2 <= table->farthest : held != right.moves;
        if (is_wrong &&
            (table->wrong == NOT_REACHED || right.step < winner->distances[table->wrong].step)) {
            table->wrong = square;
        }
    }
    // Squares that count from 0 show in where the jumps are. A start one too low does not move
    // those.
    return near_balance >= 2 && (table->index_shift == 0 || !books_starts);
}

void offer_table(const Winner *winner, DistanceTable table, DistanceTable *best) {
    if (keep_distances(winner, &table) && compare_table(winner, &table) &&
        table.agreeing > best->agreeing) {
        *best = table;
    }
}

static int first_moment_beyond(const Winner *winner, const DistanceTable *table, int moves) {
    int first = INT32_MAX;
    for (int square = winner->squares[0] + 1; square <= winner->last_square; square++) {
        first = table->moves[square] > moves ? smaller(first, table->moments[square]) : first;
    }
    return first;
}

bool find_wrong_distance(Recording *recording, const Winner *winner, WrongDistance *found) {
    DistanceTable best = {.wrong = NOT_REACHED};
    if (recording->end != RECORDING_WHOLE || !offer_arrays(recording, winner, &best)) {
        return false;
    }
    bool is_in_array = best.agreeing > 0;
    if ((!is_in_array && !offer_pairs(recording, winner, &best)) || best.wrong == NOT_REACHED) {
        return false;
    }
    int square = best.wrong;
    int right = winner->distances[square].moves;
    bool is_set = best.moves[square] != NOT_REACHED;
    *found = (WrongDistance){.variable = best.name,
                             .is_in_array = is_in_array,
                             .square = square,
                             .index = square + best.index_shift,
                             .is_set = is_set,
                             .held = best.moves[square] + best.value_shift,
                             .right = right + best.value_shift,
                             .moment = is_set ? best.moments[square]
                                              : first_moment_beyond(winner, &best, right)};
    return true;
}

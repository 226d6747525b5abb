// A choice of cells, as marks on a copy of the board, as a grid of its own, or as a list.
#include "debugger/search/tally.h"

// Lists hold pairs, as the first four layouts of a grid do, or else one number for each cell.
enum { PAIR_CODINGS = 4, CODING_PLACE = PAIR_CODINGS, CODING_RANK, LIST_CODING_COUNT };

static void tally_choice(Tallies *tallies, Tally *tally, const WinnerGrid *marks, int moment) {
    const Winner *winner = tallies->winner;
    int count = 0;
    int agreeing = 0;
    int free_count = 0;
    for (int row = 0; row < winner->rows; row++) {
        for (int col = 0; col < winner->cols; col++) {
            bool is_free = winner->board.at[row][col] == 0;
            free_count += is_free;
            count += marks->at[row][col];
            agreeing += is_free && marks->at[row][col] == winner->chosen.at[row][col];
        }
    }
    if (agreeing == free_count) {
        tally_stage(tally, 0, moment);
    }
    // A program may keep the cells that are left instead.
    tallies->is_doubtful |= agreeing == 0 && count > 0 && winner->choice_size == 0;
    bool is_whole = winner->choice_size > 0 ? count == winner->choice_size : count > 0;
    if (is_whole && (!winner->is_candidate || winner->is_candidate(tallies->state, marks))) {
        tally_grid(tally, winner, marks);
    }
}

typedef struct {
    bool is_copy;  // the other cells are as in the board
    bool is_apart; // they are clear, or at least the walls are
    bool is_mixed; // the marks differ, or are a code of the board's other than the wall's
    int count;
} Marking;

static bool can_be_mark(const Winner *winner, int code) {
    for (int place = 0; place < winner->rows * winner->cols && code != winner->wall; place++) {
        if (winner->board.at[place / winner->cols][place % winner->cols] == code) {
            return false;
        }
    }
    return code != 0;
}

// Marks that are left from earlier tries may hide that the winner was tried.
static bool covers_winner(const Winner *winner, const WinnerGrid *grid) {
    int mark = 0;
    for (int row = 0; row < winner->rows; row++) {
        for (int col = 0; col < winner->cols; col++) {
            int held = grid->at[row][col];
            if (winner->chosen.at[row][col] && (held == 0 || (mark != 0 && held != mark))) {
                return false;
            }
            mark = winner->chosen.at[row][col] ? held : mark;
        }
    }
    return can_be_mark(winner, mark);
}

// Leaves 1 in each marked cell, and 0 in the rest.
static Marking find_marks(const Winner *winner, WinnerGrid *grid) {
    Marking marking = {true, true, false, 0};
    int mark = 0;
    for (int row = 0; row < winner->rows; row++) {
        for (int col = 0; col < winner->cols; col++) {
            int given = winner->board.at[row][col];
            int held = grid->at[row][col];
            if (given != 0) {
                marking.is_copy &= held == given;
                marking.is_apart &=
                    held == 0 || (given != winner->wall && winner->choice_size == 0);
            } else if (held != 0) {
                marking.is_mixed |= marking.count++ > 0 && held != mark;
                mark = held;
            }
            grid->at[row][col] = given == 0 && held != 0;
        }
    }
    marking.is_mixed |= !can_be_mark(winner, mark);
    return marking;
}

static void tally_marks(Tallies *tallies, const Sighting *sighting, int layout) {
    const Winner *winner = tallies->winner;
    WinnerGrid grid;
    if (!read_grid(tallies, sighting->value, layout, &grid)) {
        return;
    }
    bool covers = covers_winner(winner, &grid);
    Marking marking = find_marks(winner, &grid);
    tallies->is_doubtful |= covers && marking.is_copy;
    bool has_size = winner->choice_size > 0;
    if (marking.count == 0 || !(marking.is_copy || marking.is_apart)) {
        return;
    }
    Tally *tally = tally_of(tallies, sighting, 2 * layout + marking.is_copy, true);
    if (!tally) {
        return;
    }
    // Such a grid is the one that a flood fills.
    tally->is_refuted |= has_size && !marking.is_copy && marking.count > winner->choice_size;
    tally->needed = has_size && marking.is_copy ? 1 : tally->needed;
    if (!has_size || !marking.is_mixed) {
        tally_choice(tallies, tally, &grid, sighting->moment);
    }
}

static Cell cell_of_rank(const Winner *winner, int rank) {
    for (int place = 0; place < winner->rows * winner->cols; place++) {
        Cell cell = {place / winner->cols, place % winner->cols};
        if (winner->board.at[cell.row][cell.col] == 0 && rank-- == 0) {
            return cell;
        }
    }
    return (Cell){-1, -1};
}

// False if the element has not the form that the coding asks for.
static bool read_listed_cell(Tallies *tallies, Value element, int coding, Cell *cell) {
    const Winner *winner = tallies->winner;
    int numbers[3];
    int count = flatten_numbers(tallies->recording, element, numbers, COUNT_OF(numbers));
    tallies->work_left -= 4;
    if (coding < PAIR_CODINGS ? count != 2 : element.tag != TAG_INTEGER) {
        return false;
    }
    if (coding < PAIR_CODINGS) {
        int first = coding & 1;
        bool is_swapped = coding & 2;
        *cell = (Cell){clamped(numbers[is_swapped], RANGE(-1, WINNER_MAX_SIDE + 1)) - first,
                       clamped(numbers[!is_swapped], RANGE(-1, WINNER_MAX_SIDE + 1)) - first};
    } else {
        *cell = coding == CODING_RANK
                    ? cell_of_rank(winner, numbers[0])
                    : (Cell){numbers[0] / winner->cols, numbers[0] % winner->cols};
    }
    return true;
}

static void tally_list(Tallies *tallies, const Sighting *sighting, int coding) {
    const Winner *winner = tallies->winner;
    const Object *list = object_of(tallies->recording, sighting->value);
    int own_coding = 2 * GRID_LAYOUT_COUNT + coding;
    const Tally *known = tally_of(tallies, sighting, own_coding, false);
    bool has_size = winner->choice_size > 0;
    // Numbers are cells only in a set, or where there are as many as a choice has.
    if (list->length == 0 || list->kind > OBJECT_SET || (known && known->is_refuted) ||
        (coding >= PAIR_CODINGS && !has_size &&
         (list->kind != OBJECT_SET || coding == CODING_RANK))) {
        return;
    }
    WinnerGrid marks = {0};
    bool is_refuted = has_size && list->length > winner->choice_size;
    for (int index = 0; index < list->length && !is_refuted; index++) {
        Cell cell;
        if (!read_listed_cell(tallies,
                              element_at(tallies->recording, sighting->value.payload, index),
                              coding, &cell)) {
            return;
        }
        bool is_inside = inside_grid(cell, winner->rows, winner->cols);
        if (is_inside && winner->board.at[cell.row][cell.col] == 0) {
            marks.at[cell.row][cell.col] = 1;
        } else {
            is_refuted =
                !is_inside || has_size || winner->board.at[cell.row][cell.col] == winner->wall;
        }
    }
    Tally *tally = tally_of(tallies, sighting, own_coding, true);
    if (tally) {
        tally->is_refuted = is_refuted;
        tally->needed = coding < PAIR_CODINGS ? 2 : 3;
        tallies->work_left -= winner->rows * winner->cols;
    }
    if (tally && !is_refuted) {
        tally_choice(tallies, tally, &marks, sighting->moment);
    }
}

void tally_cells(Tallies *tallies, const Sighting *sighting) {
    if (sighting->value.tag != TAG_OBJECT || sighting->kind == SIGHTING_CALL) {
        return;
    }
    for (int layout = 0; layout < GRID_LAYOUT_COUNT; layout++) {
        tally_marks(tallies, sighting, layout);
    }
    for (int coding = 0; coding < LIST_CODING_COUNT; coding++) {
        tally_list(tallies, sighting, coding);
    }
}

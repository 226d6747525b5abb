#include "scents.h"

#include "base/packed_cell.h"

// Ahead, to its right, to its left, and back.
static const Habits PLAIN_HABITS = {SCENTS_RIGHT,
                                    {{1, 4, 3, 2}, {2, 3, 4, 1}, {3, 1, 2, 4}, {4, 2, 1, 3}}};

// Puts a shark on an empty cell, unless that leaves any with no empty neighbour.
static bool try_to_place(Board *sea, Cell cell, int number) {
    if (BOARD_AT(sea, cell)) {
        return false;
    }
    BOARD_AT(sea, cell) = number;
    bool fits = !scents_is_boxed_in(sea, cell);
    for (int way = SCENTS_UP; way <= SCENTS_RIGHT; way++) {
        Cell next = neighbour(cell, scents_direction(way));
        fits &= !board_has(sea, next) || !scents_is_boxed_in(sea, next);
    }
    BOARD_AT(sea, cell) = fits ? number : 0;
    return fits;
}

bool scents_add_shark(Input *input, Cell cell) {
    bool fits = try_to_place(&input->sea, cell, input->count + 1);
    if (fits) {
        input->sharks[input->count++] = PLAIN_HABITS;
    }
    return fits;
}

void scents_repair(Input *input) {
    Board *sea = &input->sea;
    int numbers[SCENTS_MAX_SHARKS + 1] = {0}; // for each that stays: first 1, then its new number
    FOR_EACH_CELL(cell, sea) {
        int *number = &BOARD_AT(sea, cell);
        *number = numbers[*number] || scents_is_boxed_in(sea, cell) ? 0 : *number;
        numbers[*number] = *number > 0;
    }
    // Raising M makes sharks that have neither a cell nor lists. They are given both.
    int unplaced = 0;
    int kept = 0;
    for (int index = 0; index < input->count; index++) {
        unplaced += !scents_is_permutation(input->sharks[index].lists[0]);
        if (numbers[index + 1]) {
            input->sharks[kept++] = input->sharks[index];
            numbers[index + 1] = kept;
        }
    }
    input->count = kept;
    FOR_EACH_CELL(cell, sea) {
        BOARD_AT(sea, cell) = numbers[BOARD_AT(sea, cell)];
    }
    FOR_EACH_CELL(cell, sea) {
        if (input->count < larger(kept + unplaced, 2)) {
            scents_add_shark(input, cell);
        }
    }
}

static EditResult move_shark(Board *sea, Cell from, Cell to) {
    if (!board_has(sea, from) || !BOARD_AT(sea, from)) {
        return edit_refused(PLAIN_MESSAGE("no_shark"));
    }
    int number = BOARD_AT(sea, from);
    if (BOARD_AT(sea, to)) {
        BOARD_AT(sea, from) = BOARD_AT(sea, to);
        BOARD_AT(sea, to) = number;
        return edit_made(0);
    }
    BOARD_AT(sea, from) = 0;
    return try_to_place(sea, to, number) ? edit_made(0) : edit_refused(PLAIN_MESSAGE("boxed_in"));
}

// Moves a way to the front of the list that the shark starts with.
static EditResult prefer(Habits *habits, int number, int way) {
    uint8_t *list = habits->lists[habits->heading - 1];
    if (!within(way, RANGE(SCENTS_UP, SCENTS_RIGHT))) {
        return edit_refused(PLAIN_MESSAGE("no_way"));
    }
    int rank = 0;
    while (list[rank] != way) {
        rank++;
    }
    memmove(list + 1, list, (size_t)rank);
    list[0] = (uint8_t)way;
    EditResult result = edit_made(0);
    result.remark =
        MESSAGE("prefers", NUMBER("shark", number), WORDS("facing", scents_sign(habits->heading)),
                WORDS("first", scents_sign(list[0])), WORDS("second", scents_sign(list[1])),
                WORDS("third", scents_sign(list[2])), WORDS("fourth", scents_sign(list[3])));
    return result;
}

static EditResult edit_shark(Input *input, const Edit *edit, int number) {
    static const uint8_t CLOCKWISE[] = {0, SCENTS_RIGHT, SCENTS_LEFT, SCENTS_UP, SCENTS_DOWN};
    Habits *habits = &input->sharks[number - 1];
    if (edit_is(edit, "shark")) {
        habits->heading = CLOCKWISE[habits->heading];
    } else if (edit_is(edit, "prefer")) {
        return prefer(habits, number, edit->values[2]);
    } else if (edit_is(edit, "prefer_last")) {
        return prefer(habits, number, habits->lists[habits->heading - 1][SCENTS_WAYS - 1]);
    } else if (!edit_is(edit, "remove")) {
        return edit_impossible();
    } else if (input->count == 2) {
        return edit_refused(PLAIN_MESSAGE("two_sharks"));
    } else {
        BOARD_AT(&input->sea, edit->cell) = 0;
    }
    return edit_made(0);
}

EditResult scents_edit(Input *input, const State *state, const Edit *edit) {
    Board *sea = &input->sea;
    if (edit_is(edit, "resize") || edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    if (!board_has(sea, edit->cell)) {
        return edit_impossible();
    }
    if (edit_is(edit, "move")) {
        return move_shark(sea, cell_unpacked(edit->values[2]), edit->cell);
    }
    if (BOARD_AT(sea, edit->cell)) {
        return edit_shark(input, edit, BOARD_AT(sea, edit->cell));
    }
    if (!edit_is(edit, "shark")) {
        return edit_refused(PLAIN_MESSAGE("no_shark"));
    }
    return scents_add_shark(input, edit->cell) ? edit_made(0)
                                               : edit_refused(PLAIN_MESSAGE("boxed_in"));
}

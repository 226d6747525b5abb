#include "base/packed_cell.h"
#include "classroom.h"

static const Binding BINDINGS[] = {
    {BIND("size", side)},
    {BIND_ITEMS("pupil", pupils, number)},
    {BIND_ITEMS("first_liked", pupils, likes[0])},
    {BIND_ITEMS("second_liked", pupils, likes[1])},
    {BIND_ITEMS("third_liked", pupils, likes[2])},
    {BIND_ITEMS("fourth_liked", pupils, likes[3])},
    {0},
};

// Whether the like in that place is the pupil's own number, or one of the likes before it.
static bool is_repeated(const Pupil *pupil, int place) {
    bool repeats = pupil->likes[place] == pupil->number;
    for (int before = 0; before < place; before++) {
        repeats |= pupil->likes[before] == pupil->likes[place];
    }
    return repeats;
}

static void check_pupil(Reader *reader, Input *input, Slice name, int index) {
    const Pupil *pupil = &input->pupils[index];
    for (int turn = 0; turn < index; turn++) {
        if (input->pupils[turn].number == pupil->number) {
            read_warn(reader, read_line_span(reader),
                      MESSAGE("pupil_repeated", NUMBER("pupil", pupil->number)));
            return;
        }
    }
    for (int place = 0; place < CLASSROOM_LIKES; place++) {
        if (is_repeated(pupil, place)) {
            read_warn(reader, read_line_span(reader),
                      MESSAGE("number_repeated", NUMBER("pupil", pupil->likes[place])));
            return;
        }
    }
}

// A number that is taken gives way to the next that is not.
static void repair(Input *input) {
    int count = classroom_pupil_count(input);
    bool is_taken[CLASSROOM_MAX_PUPILS + 1] = {0};
    for (Pupil *pupil = input->pupils; pupil < input->pupils + count; pupil++) {
        while (is_taken[pupil->number]) {
            pupil->number = pupil->number % count + 1;
        }
        is_taken[pupil->number] = true;
        for (int place = 0; place < CLASSROOM_LIKES; place++) {
            while (is_repeated(pupil, place)) {
                pupil->likes[place] = pupil->likes[place] % count + 1;
            }
        }
    }
}

// At the start the board shows the pupils in the order of their turns.
static Pupil *pupil_shown_on(Input *input, const State *state, Cell cell) {
    int turn = state->phase == CLASSROOM_STARTED ? cell.row * input->side + cell.col
                                                 : BOARD_AT(&state->turns, cell);
    return turn == CLASSROOM_FREE ? NULL : &input->pupils[turn];
}

// The new like comes last. The first makes room for it, unless it was among them already.
static void add_like(Pupil *pupil, int number) {
    int dropped = 0;
    for (int place = 0; place < CLASSROOM_LIKES; place++) {
        dropped = pupil->likes[place] == number ? place : dropped;
    }
    for (int place = dropped; place + 1 < CLASSROOM_LIKES; place++) {
        pupil->likes[place] = pupil->likes[place + 1];
    }
    pupil->likes[CLASSROOM_LIKES - 1] = number;
}

// Both edits drag from one pupil to another.
EditResult classroom_edit(Input *input, const State *state, const Edit *edit) {
    if (!edit_is(edit, "like") && !edit_is(edit, "swap")) {
        return edit_by_format(input, edit);
    }
    Cell from = cell_unpacked(edit->values[2]);
    if (!board_has(&state->turns, edit->cell) || !board_has(&state->turns, from) ||
        same_cell(edit->cell, from)) {
        return edit_impossible();
    }
    Pupil *pupil = pupil_shown_on(input, state, from);
    Pupil *other = pupil_shown_on(input, state, edit->cell);
    if (!pupil || !other) {
        return edit_refused(PLAIN_MESSAGE("seat_is_free"));
    }
    if (edit_is(edit, "like")) {
        add_like(pupil, other->number);
    } else {
        Pupil held = *pupil;
        *pupil = *other;
        *other = held;
    }
    return edit_made(state->steps);
}

DEFINE_PROBLEM(classroom, .bindings = BINDINGS, .checks.item = check_pupil, .repair = repair,
               .edit = classroom_edit, .generate = classroom_generate,
               .view_setup = classroom_view_setup, .mark = classroom_mark);

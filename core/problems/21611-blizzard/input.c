#include "base/spiral.h"
#include "blizzard.h"

static const Binding BINDINGS[] = {
    {BIND("size", board.rows), .fault = "size_even"},
    {BIND("spell_count", spell_count)},
    {BIND_BOARD("cell", board)},
    {BIND_ITEMS("way", spells, way)},
    {BIND_ITEMS("reach", spells, reach)},
    {0},
};

static void check_cell(Reader *reader, const Input *input, Cell cell) {
    if (same_cell(cell, blizzard_centre(&input->board)) && BOARD_AT(&input->board, cell) != 0) {
        read_warn(reader, read_value_span(reader), PLAIN_MESSAGE("marble_on_shark"));
    }
}

// The first place of a gap or of a run that would burst, or else the line's length.
static int first_flaw(const Line *line) {
    int first = 0;
    while (first < line->length && line->at[first] != 0 &&
           blizzard_run_end(line, first) - first < BLIZZARD_BURSTING_RUN) {
        first++;
    }
    return first;
}

static void check_line(Reader *reader, Input *input) {
    Line line;
    blizzard_read_line(&input->board, &line);
    int flaw = first_flaw(&line);
    if (line.length == 0) {
        read_warn(reader, read_header_span(reader), PLAIN_MESSAGE("no_marbles"));
    } else if (flaw < line.length) {
        read_warn(reader, read_header_span(reader),
                  MESSAGE(line.at[flaw] ? "long_run" : "gap", NUMBER("number", flaw + 1)));
    }
}

static int next_value(int value) {
    return value % BLIZZARD_VALUES + 1;
}

// Packs the marbles, gives the fourth of a run another value, and keeps each spell on the board.
static void repair(Input *input) {
    Line line;
    blizzard_read_line(&input->board, &line);
    int count = 0;
    int run = 0;
    for (int place = 0; place < line.length; place++) {
        int value = line.at[place];
        if (value != 0) {
            run = count > 0 && value == line.at[count - 1] ? run + 1 : 1;
            line.at[count++] = run == BLIZZARD_BURSTING_RUN ? next_value(value) : value;
            run = run == BLIZZARD_BURSTING_RUN ? 1 : run;
        }
    }
    line.at[0] = larger(line.at[0], 1);
    line.length = larger(count, 1);
    blizzard_lay_line(&input->board, &line);
    for (Spell *spell = input->spells; spell < input->spells + input->spell_count; spell++) {
        spell->reach = smaller(spell->reach, input->board.rows / 2);
    }
}

// -1 for the shark's cell.
static int place_of_cell(int side, Cell cell) {
    int place = -1;
    for (Spiral spiral = spiral_start(side); !same_cell(spiral.position, cell); place++) {
        spiral_advance(&spiral, side, turned_left);
    }
    return place;
}

// Records a spell that reaches the cell after those that have begun, and forgets the rest.
static EditResult record_spell(Input *input, int begun, Cell cell) {
    if (begun == BLIZZARD_SPELLS) {
        return edit_refused(MESSAGE("length_limit", NUMBER("max", BLIZZARD_SPELLS)));
    }
    Cell centre = blizzard_centre(&input->board);
    for (int way = BLIZZARD_UP; way <= BLIZZARD_RIGHT; way++) {
        for (int reach = 1; reach <= centre.row; reach++) {
            if (same_cell(cell, cell_towards(centre, blizzard_direction(way), reach))) {
                input->spells[begun] = (Spell){way, reach};
                input->spell_count = begun + 1;
                return edit_made(EDIT_LAST_STEP);
            }
        }
    }
    return edit_refused(PLAIN_MESSAGE("not_in_line"));
}

// The empty places up to this one get marbles that differ from their neighbours.
static void extend_line(Line *line, int place) {
    for (; line->length <= place; line->length++) {
        line->at[line->length] = next_value(line->length > 0 ? line->at[line->length - 1] : 0);
    }
}

static void remove_marble(Line *line, int place) {
    if (place < line->length) {
        line->length--;
        memmove(line->at + place, line->at + place + 1,
                (size_t)(line->length - place) * sizeof(int));
    }
}

static EditResult edit_marble(Line *line, int place, const Edit *edit) {
    bool is_set = edit_is(edit, "set");
    if (edit_is(edit, "count_up") && place >= line->length) {
        extend_line(line, place);
    } else if (edit_is(edit, "count_up")) {
        int old = line->at[place];
        do {
            line->at[place] = next_value(line->at[place]);
        } while (old != 0 && line->at[place] != old && first_flaw(line) < line->length);
    } else if (is_set && edit->values[2] == 0) {
        remove_marble(line, place);
    } else if (is_set && within(edit->values[2], RANGE(1, BLIZZARD_VALUES))) {
        extend_line(line, place);
        line->at[place] = edit->values[2];
    } else {
        return edit_impossible();
    }
    if (line->length == 0) {
        return edit_refused(PLAIN_MESSAGE("last_marble"));
    }
    int flaw = first_flaw(line);
    return flaw < line->length && line->at[flaw] ? edit_refused(PLAIN_MESSAGE("long_run"))
                                                 : edit_made(0);
}

// Resizing keeps the marbles in their order along the spiral, and not in their rows.
EditResult blizzard_edit(Input *input, const State *state, const Edit *edit) {
    if (edit_is(edit, "clear")) {
        return edit_by_format(input, edit);
    }
    Line line;
    blizzard_read_line(&input->board, &line);
    EditResult result;
    if (edit_is(edit, "resize")) {
        result = edit_by_format(input, edit);
    } else if (!board_has(&input->board, edit->cell)) {
        return edit_impossible();
    } else if (edit_is(edit, "spell")) {
        return record_spell(input, state->spell, edit->cell);
    } else if (same_cell(edit->cell, blizzard_centre(&input->board))) {
        return edit_refused(PLAIN_MESSAGE("shark_stays"));
    } else {
        result = edit_marble(&line, place_of_cell(input->board.rows, edit->cell), edit);
    }
    blizzard_lay_line(&input->board, &line);
    return result;
}

DEFINE_PROBLEM(blizzard, .bindings = BINDINGS, .checks = {.cell = check_cell, .input = check_line},
               .repair = repair, .edit = blizzard_edit, .generate = blizzard_generate,
               .view_setup = blizzard_view_setup, .mark = blizzard_mark);

#include "recount.h"

static const char *const AXES[] = {"rows", "columns"};

// Of a line of the operation's result. One past the last has a count of 0.
static Tally tally_at(const State *state, int line, int index) {
    if (2 * index >= RECOUNT_MAX_SIDE) {
        return (Tally){0};
    }
    return (Tally){
        (uint8_t)recount_at(&state->next, recount_cell(state->axis, line, 2 * index)),
        (uint8_t)recount_at(&state->next, recount_cell(state->axis, line, 2 * index + 1))};
}

static int count_tallies(const State *state, int line) {
    int count = 0;
    while (tally_at(state, line, count).count > 0) {
        count++;
    }
    return count;
}

static int count_lines(const State *state) {
    return recount_shape(&state->array, state->axis).row;
}

// The index of the first tally that has the same count as the next, or else 0.
static int first_tie(const State *state, int line) {
    for (int index = 0; tally_at(state, line, index).count > 0; index++) {
        if (tally_at(state, line, index).count == tally_at(state, line, index + 1).count) {
            return index;
        }
    }
    return 0;
}

// The line that the sentences tell of: the target's if it has something to sort, or else the first
// of the longest.
static int told_line(const Input *input, const State *state) {
    Cell target = recount_target(input);
    int own = recount_cell(state->axis, target.row, target.col).row;
    if (count_tallies(state, own) > 1) {
        return own;
    }
    int longest = 0;
    for (int line = 1; line < count_lines(state); line++) {
        longest = count_tallies(state, line) > count_tallies(state, longest) ? line : longest;
    }
    return longest;
}

static Message about_line(const State *state, int line, Message message) {
    message_add(&message, (Slot)TERM("axis", AXES[state->axis]));
    message_add(&message, (Slot)NUMBER(state->axis == RECOUNT_ROWS ? "row" : "col", line + 1));
    return message;
}

static Message narrate_counts(const State *state, int line) {
    Tally most = {0};
    for (int index = 0; index < count_tallies(state, line); index++) {
        Tally tally = tally_at(state, line, index);
        most = tally.count > most.count ? tally : most;
    }
    return about_line(state, line,
                      MESSAGE("counted", NUMBER("kinds", count_tallies(state, line)),
                              NUMBER("value", most.value), NUMBER("count", most.count)));
}

static Message narrate_order(const State *state, int line) {
    int index = first_tie(state, line);
    Tally first = tally_at(state, line, index);
    Tally second = tally_at(state, line, index + 1);
    // Only the model of a mistake puts a larger count first.
    const char *unequal = first.count < second.count ? "sorted_by_count" : "sorted_otherwise";
    const char *id = first.count == second.count ? "sorted_by_value" : unequal;
    return about_line(state, line,
                      MESSAGE(second.count > 0 ? id : "sorted_nothing",
                              NUMBER("first", first.value), NUMBER("first_count", first.count),
                              NUMBER("second", second.value),
                              NUMBER("second_count", second.count)));
}

static Message narrate_shape(const char *id, const State *state) {
    return MESSAGE(id, NUMBER("height", state->array.sides.row),
                   NUMBER("width", state->array.sides.col), TERM("lines", AXES[state->axis]),
                   NUMBER("length", recount_shape(&state->array, state->axis).col));
}

static const char *choice_id(const State *state) {
    // Only the model of a mistake goes against the shape.
    if (state->axis != recount_axis_of(&state->array)) {
        return "chose_otherwise";
    }
    if (state->axis == RECOUNT_COLUMNS) {
        return "chose_columns";
    }
    return state->array.sides.row == state->array.sides.col ? "chose_square" : "chose_rows";
}

static const char *check_id(const Input *input, const State *state) {
    Cell sides = state->array.sides;
    switch (state->phase) {
    case RECOUNT_STARTED:
        return "started";
    case RECOUNT_FOUND:
        return "found";
    case RECOUNT_GAVE_UP:
        return "gave_up";
    default:
        return inside_grid(recount_target(input), sides.row, sides.col) ? "missed" : "outside";
    }
}

Message recount_narrate(const Input *input, const State *state) {
    switch (state->phase) {
    case RECOUNT_CHOSE:
        return narrate_shape(choice_id(state), state);
    case RECOUNT_COUNTED:
        return narrate_counts(state, told_line(input, state));
    case RECOUNT_SORTED:
        return narrate_order(state, told_line(input, state));
    case RECOUNT_WROTE:
        return narrate_shape("wrote", state);
    default:
        return MESSAGE(
            check_id(input, state), NUMBER("time", state->time), NUMBER("row", input->target.row),
            NUMBER("col", input->target.col), NUMBER("wanted", input->wanted),
            NUMBER("value", recount_at(&state->array, recount_target(input))),
            NUMBER("height", state->array.sides.row), NUMBER("width", state->array.sides.col));
    }
}

const char *recount_mark(const State *state) {
    return state->phase == RECOUNT_CHOSE && state->axis == RECOUNT_COLUMNS ? "columns" : NULL;
}

void recount_view_setup(const Input *input, View *view) {
    SHOW(view, AS_STATEMENT_CELL("target", input->target), AS_NUMBER("wanted", input->wanted));
}

static Cell first_holding(const State *state, int line, int value) {
    int place = 0;
    while (recount_at(&state->array, recount_cell(state->axis, line, place)) != value) {
        place++;
    }
    return recount_cell(state->axis, line, place);
}

// Each value is gathered where it first occurs, and then goes to its place in the new line.
static void show_tallies(const State *state, bool are_shown, View *view) {
    bool is_unwritten = state->phase == RECOUNT_COUNTED || state->phase == RECOUNT_SORTED;
    begin_list(view, "tallies");
    for (int line = 0; are_shown && line < count_lines(state); line++) {
        for (int index = 0, count = count_tallies(state, line); index < count; index++) {
            Tally tally = tally_at(state, line, index);
            Cell place = recount_cell(state->axis, line, 2 * index);
            Cell from = is_unwritten ? first_holding(state, line, tally.value) : place;
            SHOW_ITEM(view, AS_CELL("cell", state->phase == RECOUNT_COUNTED ? from : place),
                      AS_CELL("from", from), AS_NUMBER("value", tally.value),
                      AS_NUMBER("count", tally.count));
        }
    }
    end_list(view);
}

static void show_told(const Input *input, const State *state, View *view) {
    bool has_line = state->phase >= RECOUNT_COUNTED && state->phase <= RECOUNT_WROTE;
    int line = has_line ? told_line(input, state) : 0;
    if (has_line) {
        SHOW(view, AS_NUMBER("line", line + 1));
    }
    begin_list(view, "compared");
    if (state->phase == RECOUNT_SORTED && count_tallies(state, line) > 1) {
        int place = 2 * first_tie(state, line);
        SHOW(view, AS_CELL(NULL, recount_cell(state->axis, line, place)),
             AS_CELL(NULL, recount_cell(state->axis, line, place + 2)));
    }
    end_list(view);
}

void recount_view_state(const Input *input, const State *state, View *view) {
    const Array *array = &state->array;
    SHOW(view, AS_GRID("array", array->at, array->sides.row, array->sides.col),
         AS_NUMBER("time", state->time), AS_WORD("axis", AXES, state->axis),
         AS_NUMBER("mostRows", state->largest.row), AS_NUMBER("mostCols", state->largest.col));
    // A check still shows which numbers the last operation wrote as counts.
    show_tallies(state, state->phase != RECOUNT_CHOSE && state->next.sides.row > 0, view);
    show_told(input, state, view);
}

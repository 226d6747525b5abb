#include "population.h"

static const Binding BINDINGS[] = {
    {BIND("least", gaps.min)},
    {BIND("most", gaps.max)},
    {BIND_BOARD("cell", people)},
    {0},
};

static bool lasts_too_long(const Input *input) {
    return population_count_days(input) > POPULATION_MAX_DAYS;
}

static void check_days(Reader *reader, Input *input) {
    if (lasts_too_long(input)) {
        read_warn(reader, read_header_span(reader),
                  MESSAGE("too_many_days", NUMBER("max", POPULATION_MAX_DAYS)));
    }
}

static EditResult edit_people(Input *input, const Edit *edit) {
    if (edit_is(edit, "resize") || edit_is(edit, "clear") ||
        !board_has(&input->people, edit->cell)) {
        return edit_by_format(input, edit);
    }
    int added = clamped(edit->values[2], RANGE(1, POPULATION_MAX_PEOPLE));
    return edit_amount(&BOARD_AT(&input->people, edit->cell), edit, added, POPULATION_MAX_PEOPLE);
}

EditResult population_edit(Input *input, const State *state, const Edit *edit) {
    EditResult result = edit_people(input, edit);
    return result.made && lasts_too_long(input)
               ? edit_refused(MESSAGE("too_many_days", NUMBER("max", POPULATION_MAX_DAYS)))
               : result;
}

DEFINE_PROBLEM(population, .bindings = BINDINGS, .checks.input = check_days,
               .edit = population_edit, .generate = population_generate,
               .view_setup = population_view_setup, .mark = population_mark);

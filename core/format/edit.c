#include "format/edit.h"

#include "format/write.h"

static Place cell_place(const Edit *edit, Cell cell) {
    const FormatLine *grid = format_grid(edit->format);
    return (Place){grid, grid->fields, .row = cell.row, .col = cell.col};
}

static Cell grid_sides(const FormatLine *grid, const FieldValues *values) {
    return (Cell){expression_value(grid->lines, values), expression_value(grid->times, values)};
}

// Cells outside `kept` hold 0, or the least value above it.
static void clear_cells(Input *input, const Edit *edit, Cell kept) {
    const FormatLine *grid = format_grid(edit->format);
    FieldValues values = bound_values(edit->format, edit->bindings, input);
    Cell sides = grid_sides(grid, &values);
    int blank = larger(field_range(grid->fields, &values).min, 0);
    binding_size_board(edit->bindings, input, grid, &values);
    for (int row = 0; row < sides.row; row++) {
        for (int col = row < kept.row ? kept.col : 0; col < sides.col; col++) {
            Place place = cell_place(edit, (Cell){row, col});
            binding_store(edit->bindings, input, &place, blank);
        }
    }
}

static void store_single(Input *input, const Edit *edit, const Field *field, int value) {
    Place place = {.line = line_of_field(edit->format, field), .field = field};
    binding_store(edit->bindings, input, &place, value);
}

static bool allows(const Field *field, int value, const FieldValues *values) {
    return within(value, field_range(field, values)) && field_allows(field, value, values);
}

static EditResult resize(Input *input, const Edit *edit, const FieldValues *values) {
    const FormatLine *grid = format_grid(edit->format);
    const int sides[] = {expression_field(grid->lines), expression_field(grid->times)};
    int count = sides[0] == sides[1] ? 1 : 2;
    for (int index = 0; index < count; index++) {
        if (sides[index] < 0) {
            return edit_impossible();
        }
        const Field *side = &edit->format->fields[sides[index]];
        if (!allows(side, edit->values[index], values)) {
            Range range = field_range(side, values);
            return edit_refused(
                MESSAGE("size_limit", NUMBER("min", range.min), NUMBER("max", range.max)));
        }
        store_single(input, edit, side, edit->values[index]);
    }
    clear_cells(input, edit, grid_sides(grid, values));
    return edit_made(0);
}

// The next value that the field allows, or else its least.
static int counted_up(const Field *field, int value, const FieldValues *values) {
    Range range = field_range(field, values);
    do {
        value = within(value, RANGE(range.min, range.max - 1)) ? value + 1 : range.min;
    } while (!field_allows(field, value, values));
    return value;
}

static EditResult edit_grid(Input *input, const Edit *edit, const FieldValues *values) {
    if (edit_is(edit, "clear")) {
        clear_cells(input, edit, (Cell){0, 0});
        return edit_made(0);
    }
    if (edit_is(edit, "resize")) {
        return resize(input, edit, values);
    }
    Place place = cell_place(edit, edit->cell);
    Cell sides = grid_sides(place.line, values);
    if (!inside_grid(edit->cell, sides.row, sides.col)) {
        return edit_impossible();
    }
    int old = binding_load(edit->bindings, input, &place);
    int wanted = edit->values[2];
    if (edit_is(edit, "count_up")) {
        wanted = counted_up(place.field, old, values);
    } else if (edit_is(edit, "toggle")) {
        wanted = old == wanted ? 0 : wanted;
    } else if (!edit_is(edit, "set")) {
        return edit_impossible();
    }
    if (!allows(place.field, wanted, values)) {
        return edit_impossible();
    }
    binding_store(edit->bindings, input, &place, wanted);
    return edit_made(0);
}

// The values are the field's index, what it becomes, and for an item of a list its number from 1.
static EditResult edit_field(Input *input, const Edit *edit, const FieldValues *values) {
    const Format *format = edit->format;
    if (!within(edit->values[0], RANGE(0, format->field_count - 1))) {
        return edit_impossible();
    }
    const Field *field = &format->fields[edit->values[0]];
    const FormatLine *line = line_of_field(format, field);
    int items = expression_value(line->lines.term ? line->lines : line->times, values);
    int index = line_repeats(line) ? larger(edit->values[2], 0) - 1 : 0;
    if (line->is_in_group || line_is_grid(line) || !within(index, RANGE(0, items - 1))) {
        return edit_impossible();
    }
    if (!allows(field, edit->values[1], values)) {
        Range range = field_range(field, values);
        return edit_refused(MESSAGE("field_limit", WORDS("symbol", field->symbol),
                                    NUMBER("min", range.min), NUMBER("max", range.max)));
    }
    Place place = {line, field, .row = index, .col = index};
    binding_store(edit->bindings, input, &place, edit->values[1]);
    const FormatLine *grid = format_grid(format);
    if (grid && !grid->is_in_group) {
        clear_cells(input, edit, grid_sides(grid, values));
    }
    fit_input(format, edit->bindings, input);
    return edit_made(0);
}

static int least_value(void *context, const Place *place, const FieldValues *values) {
    (void)context;
    return field_range(place->field, values).min;
}

EditResult edit_by_format(Input *input, const Edit *edit) {
    FieldValues values = bound_values(edit->format, edit->bindings, input);
    const FormatLine *grid = format_grid(edit->format);
    if (edit_is(edit, "field")) {
        return edit_field(input, edit, &values);
    }
    if (grid && !grid->is_in_group) {
        return edit_grid(input, edit, &values);
    }
    if (edit_is(edit, "clear")) {
        fill_input(edit->format, edit->bindings, least_value, NULL, input);
        return edit_made(0);
    }
    return edit_impossible();
}

EditResult edit_amount(int *amount, const Edit *edit, int added, int most) {
    int digit = edit->values[2];
    if (edit_is(edit, "digit") && within(digit, RANGE(0, 9))) {
        *amount = *amount * 10 + digit <= most ? *amount * 10 + digit : digit;
    } else if (edit_is(edit, "add")) {
        *amount = *amount + added <= most ? *amount + added : 0;
    } else if (edit_is(edit, "erase")) {
        *amount = 0;
    } else {
        return edit_impossible();
    }
    return edit_made(0);
}

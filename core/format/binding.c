#include "format/binding.h"

#include "base/fatal.h"
#include "base/memory.h"

static size_t board_side_offset(const Binding *board, bool is_cols) {
    return board->offset - (is_cols ? 1 : 2) * sizeof(int);
}

static void bind_side(Bindings *bindings, const Binding *board, Expression side, bool is_cols) {
    int field = expression_field(side);
    if (field >= 0 && bindings->of[field].size == 0) {
        bindings->of[field] =
            (Binding){.offset = board_side_offset(board, is_cols), .size = sizeof(int)};
    }
}

static void check_fit(const Format *format, const Field *field, const Binding *binding) {
    const FormatLine *line = line_of_field(format, field);
    const Expression counts[] = {first_of_group(line)->groups, line->lines, line->times};
    int used = 0;
    for (int index = 0; index < COUNT_OF(counts); index++) {
        int most = expression_bounds(format, counts[index], true).max;
        if (counts[index].term &&
            (used == BINDING_MAX_INDEXES || binding->indexes[used++].length < (size_t)most)) {
            fatal("the array is too short for the field", field->name);
        }
    }
    if (used < BINDING_MAX_INDEXES && binding->indexes[used].length > 0) {
        fatal("the field does not repeat as its array does", field->name);
    }
    Range bounds = field_bounds(format, field, true);
    Range held = binding->size == 1 ? RANGE(0, UINT8_MAX) : RANGE(INT16_MIN, INT16_MAX);
    if (binding->size != 4 &&
        (binding->size > 2 || !within(bounds.min, held) || !within(bounds.max, held))) {
        fatal("the member cannot hold the field", field->name);
    }
}

void bindings_resolve(Bindings *bindings, const Format *format, const Binding *listed) {
    *bindings = (Bindings){0};
    for (const Binding *binding = listed; binding->field; binding++) {
        const Field *field = format_field(format, binding->field);
        if (!field) {
            fatal("the format has no such field", binding->field);
        }
        bindings->of[field->index] = *binding;
        if (binding->is_board) {
            bind_side(bindings, binding, line_of_field(format, field)->lines, false);
            bind_side(bindings, binding, line_of_field(format, field)->times, true);
        }
    }
    for (int index = 0; index < format->field_count; index++) {
        if (bindings->of[index].size == 0) {
            fatal("the field has no binding", format->fields[index].name);
        }
        check_fit(format, &format->fields[index], &bindings->of[index]);
    }
}

static size_t offset_of(const Binding *binding, const Place *place) {
    const bool repeats[] = {place->line->is_in_group, place->line->lines.term,
                            place->line->times.term};
    const int indexes[] = {place->group, place->row, place->col};
    size_t offset = binding->offset;
    for (int level = 0, used = 0; level < COUNT_OF(repeats); level++) {
        if (repeats[level]) {
            if ((size_t)indexes[level] >= binding->indexes[used].length) {
                fatal("a count is beyond the array of the field", place->field->name);
            }
            offset += (size_t)indexes[level] * binding->indexes[used++].stride;
        }
    }
    return offset;
}

int binding_load(const Bindings *bindings, const Input *input, const Place *place) {
    const Binding *binding = &bindings->of[place->field->index];
    return load_int((const char *)input + offset_of(binding, place), binding->size);
}

void binding_store(const Bindings *bindings, Input *input, const Place *place, int value) {
    const Binding *binding = &bindings->of[place->field->index];
    store_int((char *)input + offset_of(binding, place), binding->size, value);
}

void binding_size_board(const Bindings *bindings, Input *input, const FormatLine *line,
                        const FieldValues *values) {
    for (int index = 0; index < line->field_count; index++) {
        const Binding *binding = &bindings->of[line->fields[index].index];
        for (int is_cols = 0; binding->is_board && is_cols < 2; is_cols++) {
            store_int((char *)input + board_side_offset(binding, is_cols), sizeof(int),
                      expression_value(is_cols ? line->times : line->lines, values));
        }
    }
}

FieldValues bound_values(const Format *format, const Bindings *bindings, const Input *input) {
    FieldValues values = {0};
    for (const FormatLine *line = format->lines; line < format->lines + format->line_count;
         line++) {
        for (int index = 0; !line_repeats(line) && !line->is_in_group && index < line->field_count;
             index++) {
            Place place = {.line = line, .field = &line->fields[index]};
            values.of[place.field->index] = binding_load(bindings, input, &place);
        }
    }
    return values;
}

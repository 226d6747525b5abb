#include "format/write.h"

#include "base/fatal.h"

void write_value(const Field *field, int value, Text *out) {
    if (!field_is_word(field)) {
        text_add_int(out, value);
    } else if (within(value, RANGE(0, field->choice_count - 1))) {
        text_add(out, field->choices[value].word);
    } else {
        fatal("a value is none of the words of the field", field->name);
    }
}

typedef struct {
    ValueSource *source;
    void *context;
    Text *out;
} Writer;

bool format_visit_lines(const Format *format, LineVisitor *visit, void *context) {
    FieldValues values = {0};
    for (const FormatLine *first = format->lines; first < format->lines + format->line_count;) {
        const FormatLine *end = first + larger(first->group_length, 1);
        int groups = expression_value(first->groups, &values);
        for (Place place = {0}; place.group < groups; place.group++) {
            for (place.line = first; place.line < end; place.line++) {
                if (!visit(context, place, &values)) {
                    return false;
                }
            }
        }
        first = end;
    }
    return true;
}

static void write_row(const Writer *writer, Place place, int times, FieldValues *values) {
    const FormatLine *line = place.line;
    for (place.col = 0; place.col < times; place.col++) {
        for (int index = 0; index < line->field_count; index++) {
            place.field = &line->fields[index];
            int value = writer->source(writer->context, &place, values);
            values->of[place.field->index] = value;
            bool is_last = place.col + 1 == times && index + 1 == line->field_count;
            if (writer->out) {
                write_value(place.field, value, writer->out);
                if (is_last || !line->is_packed) {
                    text_add_char(writer->out, is_last ? '\n' : ' ');
                }
            }
        }
    }
}

static bool write_rows(void *writer, Place place, FieldValues *values) {
    int rows = expression_value(place.line->lines, values);
    int times = expression_value(place.line->times, values);
    for (place.row = 0; place.row < rows; place.row++) {
        write_row(writer, place, times, values);
    }
    return true;
}

void format_write(const Format *format, ValueSource *source, void *context, Text *out) {
    format_visit_lines(format, write_rows, &(Writer){source, context, out});
}

typedef struct {
    const Bindings *bindings;
    const Input *input;
} Stored;

static int stored_value(void *context, const Place *place, const FieldValues *values) {
    (void)values;
    const Stored *stored = context;
    return binding_load(stored->bindings, stored->input, place);
}

void write_input(const Format *format, const Bindings *bindings, const Input *input, Text *out) {
    format_write(format, stored_value, &(Stored){bindings, input}, out);
}

typedef struct {
    const Bindings *bindings;
    ValueSource *source;
    void *context;
    Input *input;
} Filler;

static int store_value(void *context, const Place *place, const FieldValues *values) {
    const Filler *filler = context;
    if (place->row == 0 && place->col == 0) {
        binding_size_board(filler->bindings, filler->input, place->line, values);
    }
    int value = filler->source(filler->context, place, values);
    binding_store(filler->bindings, filler->input, place, value);
    return value;
}

void fill_input(const Format *format, const Bindings *bindings, ValueSource *source, void *context,
                Input *input) {
    format_write(format, store_value, &(Filler){bindings, source, context, input}, NULL);
}

static int fitted_value(void *context, const Place *place, const FieldValues *values) {
    const Field *field = place->field;
    int value = clamped(stored_value(context, place, values), field_accepted_range(field, values));
    bool can_be_read = field->accepted.min.term || field_allows(field, value, values);
    return can_be_read ? value : field_range(field, values).min;
}

void fit_input(const Format *format, const Bindings *bindings, Input *input) {
    fill_input(format, bindings, fitted_value, &(Stored){bindings, input}, input);
}

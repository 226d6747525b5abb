#include "free/observed.h"

#include "format/format.h"

#include <string.h>

static bool read_number(Slice text, int *number) {
    bool is_negative = text.length > 1 && text.data[0] == '-';
    slice_take(&text, is_negative);
    uint32_t magnitude = 0;
    bool is_number = slice_to_number(text, FORMAT_MAX_NUMBER, &magnitude);
    *number = is_negative ? -(int)magnitude : (int)magnitude;
    return is_number;
}

static int compare(const ObservedField *field, Slice first, Slice second) {
    int numbers[2];
    if (!field->is_word && read_number(first, numbers) && read_number(second, numbers + 1)) {
        return (numbers[0] > numbers[1]) - (numbers[0] < numbers[1]);
    }
    if (first.length != second.length) {
        return first.length < second.length ? -1 : 1;
    }
    return memcmp(first.data, second.data, first.length);
}

static void add_distinct(ObservedField *field, Slice text) {
    int at = 0;
    int kept = smaller(field->distinct_count, OBSERVED_MAX_DISTINCT);
    while (at < kept && compare(field, field->distinct[at], text) < 0) {
        at++;
    }
    if (at < kept && compare(field, field->distinct[at], text) == 0) {
        return;
    }
    field->distinct_count = kept + 1;
    if (kept < OBSERVED_MAX_DISTINCT) {
        memmove(field->distinct + at + 1, field->distinct + at, (size_t)(kept - at) * sizeof text);
        field->distinct[at] = text;
    }
}

static void add_value(ObservedField *field, Sighted sighted) {
    field->is_word |= !read_number(sighted.text, &sighted.number);
    field->values = memory_fit(&field->memory, (size_t)(field->count + 1) * sizeof sighted);
    field->values[field->count++] = sighted;
    field->range =
        RANGE(smaller(field->range.min, sighted.number), larger(field->range.max, sighted.number));
}

static int count_now(const Observed *observed, Count count) {
    const ObservedField *number = count.kind > COUNT_FIXED ? observed->numbers[count.of] : NULL;
    return count_value(count, number ? number->values[number->count - 1].number : 0);
}

// Returns the field after the line's last.
static ObservedField *observe_line(Observed *observed, ObservedField *first, int instance,
                                   Slice *rest) {
    const ShapeLine *line = first->line;
    Sighted at = {.instance = instance,
                  .rows = count_now(observed, line->lines),
                  .cols = count_now(observed, line->times)};
    for (; at.row < at.rows && at.cols > 0; at.row++) {
        Slice row = line->is_packed ? next_token(rest) : (Slice){0};
        for (at.col = 0; at.col < at.cols; at.col++) {
            for (int index = 0; index < line->width; index++) {
                at.text = line->is_packed ? slice_take(&row, 1) : next_token(rest);
                add_value(first + index, at);
            }
        }
    }
    return first + line->width;
}

static void mark_count(Observed *observed, Count count, bool is_side) {
    if (count.kind > COUNT_FIXED) {
        observed->numbers[count.of]->is_count = true;
        observed->numbers[count.of]->is_side |= is_side;
    }
}

static void list_fields(const Shape *shape, Observed *observed) {
    observed->field_count = observed->number_count = 0;
    for (const ShapeLine *line = shape->lines; line < shape->lines + shape->line_count; line++) {
        mark_count(observed, line->lines, shape_line_is_grid(line));
        mark_count(observed, line->times, shape_line_is_grid(line));
        for (int place = 0; place < line->width; place++) {
            ObservedField *field = &observed->fields[observed->field_count++];
            *field = (ObservedField){.line = line,
                                     .place = place,
                                     .is_word = line->is_packed,
                                     .range = RANGE(INT32_MAX, INT32_MIN),
                                     .memory = field->memory};
            if (!shape_line_repeats(line)) {
                observed->numbers[observed->number_count++] = field;
            }
        }
    }
    observed->is_grouped = shape->is_grouped;
    observed->fields[0].is_count |= shape->is_grouped;
}

bool observe_samples(const Shape *shape, const Slice *samples, int count, Observed *observed) {
    list_fields(shape, observed);
    ObservedField *end = observed->fields + observed->field_count;
    for (int sample = 0, instance = 0; sample < count; sample++) {
        Slice rest = samples[sample];
        ObservedField *start = observed->fields;
        int groups = 1;
        if (shape->is_grouped) {
            start = observe_line(observed, start, instance, &rest);
            groups = count_now(observed, (Count){COUNT_NUMBER, 0});
        }
        for (; groups > 0; groups--, instance++) {
            for (ObservedField *field = start; field < end;) {
                field = observe_line(observed, field, instance, &rest);
            }
        }
    }
    bool is_sound = true;
    for (ObservedField *field = observed->fields; field < end; field++) {
        for (int index = 0; index < field->count; index++) {
            add_distinct(field, field->values[index].text);
        }
        is_sound &=
            field->count > 0 && (!field->is_word || field->distinct_count <= OBSERVED_MAX_DISTINCT);
    }
    return is_sound;
}

int number_beside(const ObservedField *number, const Sighted *sighted) {
    return number->values[smaller(sighted->instance, number->count - 1)].number;
}

#include "judge/draft.h"

#include "format/write.h"

#include <string.h>

static bool counts_groups(const Format *format, const Field *field) {
    bool counts = false;
    for (int index = 0; index < format->line_count; index++) {
        counts |= expression_mentions(format->lines[index].groups, field);
    }
    return counts;
}

// Later sizes first, since they tend to count the longer lists.
static void add_axes(Draft *draft, const Format *format, bool of_groups) {
    const Record *record = draft->record;
    for (int index = record->line_count - 1; index >= 0; index--) {
        const RecordLine *line = &record->lines[index];
        for (int place = line->first_value + line->value_count - 1;
             !line_repeats(line->format) && place >= line->first_value; place--) {
            const Field *field = record->values[place].field;
            if (field->is_size && counts_groups(format, field) == of_groups) {
                size_t count = (size_t)draft->axis_count + 1;
                draft->axes = memory_fit(&draft->axis_memory, count * sizeof(Axis));
                draft->axes[draft->axis_count++] =
                    (Axis){field, place, line->format->is_in_group ? line->group : -1};
            }
        }
    }
}

void draft_open(Draft *draft, const Judging *judging, const Record *record) {
    const Format *format = problem_format(judging->problem);
    size_t count = (size_t)record->value_count;
    draft->judging = judging;
    draft->record = record;
    draft->values = memory_fit(&draft->value_memory, count * (sizeof(int) + sizeof(bool)));
    draft->dropped = (bool *)(draft->values + count);
    for (int index = 0; index < format->field_count; index++) {
        draft->is_count[index] = field_is_count(format, &format->fields[index]);
    }
    draft->axis_count = 0;
    add_axes(draft, format, true);
    add_axes(draft, format, false);
    draft_reset(draft);
}

void draft_reset(Draft *draft) {
    for (int place = 0; place < draft->record->value_count; place++) {
        draft->values[place] = draft->record->values[place].value;
        draft->dropped[place] = false;
    }
}

void draft_write(const Draft *draft, Text *out) {
    const Record *record = draft->record;
    for (const RecordLine *line = record->lines; line < record->lines + record->line_count;
         line++) {
        int written = 0;
        for (int place = line->first_value; place < line->first_value + line->value_count;
             place++) {
            if (!draft->dropped[place]) {
                text_add(out, written++ > 0 && !line->format->is_packed ? " " : "");
                write_value(record->values[place].field, draft->values[place], out);
            }
        }
        text_add(out, written > 0 ? "\n" : "");
    }
}

InputSize draft_size(const Draft *draft) {
    InputSize size = {0};
    for (int place = 0; place < draft->record->value_count; place++) {
        if (!draft->dropped[place]) {
            size.count++;
            size.sum += draft->values[place];
        }
    }
    return size;
}

bool draft_is_count(const Draft *draft, int place) {
    return draft->is_count[draft->record->values[place].field->index];
}

int draft_room(const Draft *draft, int place) {
    return larger(draft->values[place] - larger(draft->record->values[place].stated.min, 0), 0);
}

void draft_lower(Draft *draft, int place, int amount) {
    if (!draft_is_count(draft, place)) {
        draft->values[place] -= smaller(amount, draft_room(draft, place));
    }
}

static bool is_along(Expression expression, const Axis *axis) {
    return expression_shifted_field(expression) == axis->size->index;
}

static bool is_in_chunk(int index, Chunk chunk) {
    return index >= chunk.from && index < chunk.from + chunk.length;
}

// A position in the chunk moves to its edge, and one beyond it moves up with the rest.
static void move_position(Draft *draft, int place, Chunk chunk, int length_left) {
    int first = draft->record->values[place].stated.min;
    int position = draft->values[place] - first;
    position -= clamped(position - chunk.from, RANGE(0, chunk.length));
    draft->values[place] = first + smaller(position, length_left - 1);
}

static FieldValues sizes_beside(const Draft *draft, const Axis *axis) {
    FieldValues sizes = {0};
    for (const Axis *each = draft->axes; each < draft->axes + draft->axis_count; each++) {
        if (each->group < 0 || each->group == axis->group) {
            sizes.of[each->size->index] = draft->values[each->place];
        }
    }
    return sizes;
}

// An item's number, in a list of N*N items, may now be past the end. It goes round to the front.
static void wrap_number(Draft *draft, int place, const Axis *axis) {
    const RecordValue *old = &draft->record->values[place];
    FieldValues sizes = sizes_beside(draft, axis);
    int count = expression_value(old->field->choices[0].max, &sizes) - old->stated.min + 1;
    if (count > 0) {
        draft->values[place] =
            old->stated.min + wrapped(draft->values[place] - old->stated.min, count);
    }
}

// What a count loses when the axis has lost `chunk`. One such as 2^N or 2N has no item for each
// place on the axis, so it loses one of its ends.
static Chunk lost_by(Expression count, const Draft *draft, const Axis *axis, Chunk chunk,
                     bool loses_front) {
    if (is_along(count, axis)) {
        return chunk;
    }
    if (!expression_mentions(count, axis->size)) {
        return (Chunk){0};
    }
    FieldValues sizes = sizes_beside(draft, axis);
    int kept = expression_value(count, &sizes);
    sizes.of[axis->size->index] += chunk.length;
    return (Chunk){loses_front ? 0 : kept, expression_value(count, &sizes) - kept};
}

static void cut_line(Draft *draft, const RecordLine *line, const Axis *axis, Chunk chunk,
                     bool closes_gap) {
    const FormatLine *format = line->format;
    // Between them, the cuts of one length keep each corner of a grid.
    Chunk rows = lost_by(format->lines, draft, axis, chunk, chunk.from % 2);
    Chunk cols = lost_by(format->times, draft, axis, chunk, closes_gap);
    bool is_dropped =
        is_in_chunk(line->row, rows) ||
        (is_along(first_of_group(format)->groups, axis) && is_in_chunk(line->group, chunk));
    for (int index = 0; index < line->value_count; index++) {
        int place = line->first_value + index;
        draft->dropped[place] |= is_dropped || is_in_chunk(index / format->field_count, cols);
        Expression max = draft->record->values[place].field->choices[0].max;
        if (is_along(max, axis) && !draft_is_count(draft, place)) {
            move_position(draft, place, chunk, draft->values[axis->place]);
        } else if (rows.length > 0 && !is_along(format->lines, axis) &&
                   expression_mentions(max, axis->size)) {
            wrap_number(draft, place, axis);
        }
    }
}

static void close_gap(Draft *draft, const Axis *axis, Chunk chunk) {
    const Record *record = draft->record;
    int total_before = 0;
    int gap = 0;
    for (const RecordLine *line = record->lines; line < record->lines + record->line_count;
         line++) {
        if (!is_along(line->format->lines, axis) || line->value_count == 0 ||
            (axis->group >= 0 && line->group != axis->group)) {
            continue;
        }
        int total = draft->values[line->first_value];
        if (line->row < chunk.from) {
            total_before = total;
        } else if (is_in_chunk(line->row, chunk)) {
            gap = total - total_before;
        } else if (gap > 0) {
            draft_lower(draft, line->first_value, gap);
        }
    }
}

// Only a stretch that reaches past the chunk is supposed to have crossed it.
static void shorten_distances(Draft *draft, const char *field, Chunk chunk) {
    int previous = 0;
    int saved = 0;
    for (int place = 0; place < draft->record->value_count; place++) {
        if (strcmp(draft->record->values[place].field->name, field) == 0) {
            int distance = draft->values[place] - previous;
            previous = draft->values[place];
            saved += clamped(distance - larger(chunk.from, 1), RANGE(0, chunk.length));
            draft->values[place] -= saved;
        }
    }
}

void draft_cut(Draft *draft, const Axis *axis, Chunk chunk, bool closes_gap) {
    const Record *record = draft->record;
    draft->values[axis->place] -= chunk.length;
    for (const RecordLine *line = record->lines; line < record->lines + record->line_count;
         line++) {
        if (axis->group < 0 || line->group == axis->group) {
            cut_line(draft, line, axis, chunk, closes_gap);
        }
    }
    Odometer odometer = draft->judging->odometer;
    if (closes_gap) {
        close_gap(draft, axis, chunk);
    }
    if (closes_gap && odometer.size && strcmp(odometer.size, axis->size->name) == 0) {
        shorten_distances(draft, odometer.field, chunk);
    }
}
